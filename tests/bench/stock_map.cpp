#include "tests/bench/stock_map.h"

#include "widgets/theme.h"

#include <QGraphicsPixmapItem>
#include <QGraphicsSvgItem>
#include <QSvgRenderer>
#include <QWheelEvent>

namespace sandtable::bench {

namespace {

constexpr double unitsPerInch = 100;

void addText(QGraphicsItem *card, const QString &text, int size, QPointF place)
{
    auto *item = new QGraphicsSimpleTextItem(text, card);
    item->setFont(theme::font(size, QFont::Bold));
    item->setBrush(Qt::white);
    item->setPos(place);
}

} // namespace

StockMap::StockMap(const TableView &table, const QImage &picture)
{
    setScene(new QGraphicsScene(
        QRectF({}, table.table().size() * unitsPerInch).adjusted(-2000, -2000, 2000, 2000), this));
    setBackgroundBrush(theme::ground);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    scene()
        ->addPixmap(QPixmap::fromImage(picture))
        ->setScale(table.table().width() * unitsPerInch / picture.width());
    std::map<QString, QSvgRenderer *> emblems;
    for (const auto &[id, counter] : table.counters()) {
        const CounterLook &look = counter.look;
        QGraphicsItem *card = m_items[id] =
            scene()->addRect(-49, -49, 98, 98, QPen(Qt::black), QColor(look.colour));
        card->setFlags(QGraphicsItem::ItemIsMovable | QGraphicsItem::ItemIsSelectable);
        card->setPos(counter.pose.at.point() * unitsPerInch);
        card->setRotation(counter.pose.facing.units());
        if (!emblems.contains(look.emblem))
            emblems[look.emblem] =
                new QSvgRenderer(theme::tintedSvg(":/emblems/" + look.emblem + ".svg", Qt::white), this);
        // It keeps its default of a cache in device coordinates.
        auto *emblem = new QGraphicsSvgItem(card);
        emblem->setSharedRenderer(emblems[look.emblem]);
        emblem->setScale(0.38);
        emblem->setPos(-19, -21);
        addText(card, look.name, 16, {-44, -42});
        addText(card, QString::number(look.figures), 24, {-43, 16});
        addText(card, look.stats, 14, {-10, 24});
    }
}

void StockMap::select(const UnitIds &ids)
{
    scene()->clearSelection();
    for (const UnitId id : ids)
        m_items.at(id)->setSelected(true);
}

void StockMap::look(QPointF centre, double pixelsPerInch)
{
    setTransform(QTransform::fromScale(pixelsPerInch / unitsPerInch, pixelsPerInch / unitsPerInch));
    centerOn(centre * unitsPerInch);
}

QPoint StockMap::pixelOf(QPointF at) const
{
    return mapFromScene(at * unitsPerInch);
}

void StockMap::wheelEvent(QWheelEvent *event)
{
    const double factor = std::pow(1.2, event->angleDelta().y() / 120.0);
    scale(factor, factor);
}

} // namespace sandtable::bench
