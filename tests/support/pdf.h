#pragma once

#include <QImage>
#include <QLineF>
#include <QList>
#include <QStringList>

namespace sandtable::test {

/// A PDF as poppler reads it. Places are in points from the top left, and pages count from 1.
class Pdf
{
public:
    struct Word
    {
        QString text;
        QRectF box;
    };

    struct Drawing
    {
        /// The box round each filled shape.
        QList<std::pair<QColor, QRectF>> fills;
        /// Each straight stroke.
        QList<QLineF> lines;

        /// The largest of that colour.
        QRectF boxOf(QColor colour) const;
    };

    explicit Pdf(QString path)
        : m_path(std::move(path))
    {}

    int pages() const;
    QSizeF size() const;
    /// Of one page, or of all.
    QString text(int page = 0) const;
    QList<Word> words(int page) const;
    Drawing drawing(int page) const;
    QImage picture(int page, int dotsPerInch) const;
    /// Each picture that is stored in it, whether or not it shows.
    QList<QImage> storedImages() const;

private:
    QByteArray run(const QString &tool, int page, const QStringList &options,
                   const QStringList &after = {}) const;

    QString m_path;
};

} // namespace sandtable::test
