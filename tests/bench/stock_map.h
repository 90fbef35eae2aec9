#pragma once

#include "core/view/table_view.h"

#include <QGraphicsView>

namespace sandtable::bench {

/// The same counters the stock way: a rectangle item each, holding an SVG item and three text items.
class StockMap : public QGraphicsView
{
public:
    StockMap(const TableView &table, const QImage &picture);

    void select(const UnitIds &ids);
    void look(QPointF centre, double pixelsPerInch);
    QPoint pixelOf(QPointF at) const;

protected:
    void wheelEvent(QWheelEvent *event) override;

private:
    std::map<UnitId, QGraphicsItem *> m_items;
};

} // namespace sandtable::bench
