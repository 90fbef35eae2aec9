#pragma once

#include <QWidget>

#include <optional>
#include <vector>

namespace sandtable {

/// A histogram of equivalent hit dice, over a scatter of them against the Monstermark.
class RatingCharts : public QWidget
{
    Q_OBJECT

public:
    struct Point
    {
        QString name;
        double ehd = 0;
        std::optional<double> mark = {};
    };

    using QWidget::QWidget;

    void setPoints(std::vector<Point> points);

signals:
    void picked(const QString &name);

protected:
    void paintEvent(QPaintEvent *event) override;
    bool event(QEvent *event) override;

private:
    QRectF plot() const;
    QPointF placeOf(const Point &point) const;
    void paintHistogram(QPainter &painter, const QRectF &box) const;
    void paintScatter(QPainter &painter) const;

    std::vector<Point> m_points;
    QSizeF m_most = {1, 1}; ///< The ends of the scatter's axes.
    QString m_fit;
};

} // namespace sandtable
