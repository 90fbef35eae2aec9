#include "core/storage/emblem_guess.h"

#include <QRegularExpression>

namespace sandtable {

QString guessEmblem(const QString &name, const Library &library)
{
    constexpr qsizetype mostWords = 6;
    static const QRegularExpression gap(R"(\P{L}+)");
    QStringList words = name.toLower().split(gap, Qt::SkipEmptyParts).mid(0, mostWords);
    std::ranges::reverse(words);
    for (const QString &word : words) {
        if (word == u"cavalry" || word == u"riders")
            return "horse";
        if (const Creature *kin = library.creature(word))
            return kin->emblem;
        for (const QString ending : {"", "s", "men", "smen", "iers", "ers"}) {
            if (word.endsWith(ending) && library.emblems.contains(word.chopped(ending.size())))
                return word.chopped(ending.size());
        }
    }
    return {};
}

} // namespace sandtable
