#include "core/base/names.h"

#include "core/base/tr.h"

#include <QDir>
#include <QFile>
#include <QHash>
#include <QRegularExpression>
#include <QTranslator>

#include <set>

namespace sandtable {

namespace {

std::set<QString> englishNames()
{
    static const QRegularExpression entry(R"x("name": "([^"]*)")x");
    std::set<QString> names;
    for (const QFileInfo &info : QDir(":/library").entryInfoList()) {
        QFile file(info.filePath());
        const QString text =
            QString::fromUtf8(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        for (const QRegularExpressionMatch &match : entry.globalMatch(text))
            names.insert(match.captured(1));
    }
    return names;
}

/// By their folded case. Where two languages use one word, English wins.
QHash<QString, QString> namesInAnyLanguage()
{
    const std::set<QString> english = englishNames();
    QHash<QString, QString> toEnglish;
    for (const QFileInfo &catalogue : QDir(":/i18n").entryInfoList()) {
        QTranslator theirs;
        for (const QString &name : theirs.load(catalogue.filePath()) ? english : std::set<QString>())
            toEnglish[theirs.translate("Sandtable", name.toUtf8().constData()).toCaseFolded()] = name;
    }
    for (const QString &name : english)
        toEnglish[name.toCaseFolded()] = name;
    toEnglish.remove({});
    return toEnglish;
}

} // namespace

QString inThisLanguage(const QString &name)
{
    static const QHash<QString, QString> english = namesInAnyLanguage();
    const auto known = english.constFind(name.toCaseFolded());
    return known == english.cend() ? name : Tr::tr(known->toUtf8().constData());
}

} // namespace sandtable
