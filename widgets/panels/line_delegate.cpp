#include "widgets/panels/line_delegate.h"

#include <QPainter>

namespace sandtable {

void LineDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    constexpr int margin = 3;
    QStyleOptionViewItem cell = option;
    initStyleOption(&cell, index);
    cell.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &cell, painter, cell.widget);
    QRect box = cell.rect.adjusted(margin, 0, -margin, 0);
    if (!cell.icon.isNull()) {
        cell.icon.paint(painter,
                        QStyle::alignedRect(Qt::LeftToRight, Qt::AlignVCenter, cell.decorationSize, box));
        box.adjust(cell.decorationSize.width() + (2 * margin), 0, 0, 0);
    }
    // Few lines are long enough to need measuring.
    const QFontMetrics metrics(cell.font);
    const bool surelyFits = cell.text.size() * metrics.height() < box.width();
    painter->setFont(cell.font);
    painter->setPen(cell.palette.color(cell.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText
                                                                                   : QPalette::Text));
    painter->drawText(box, static_cast<int>(cell.displayAlignment) | Qt::TextSingleLine,
                      surelyFits ? cell.text : metrics.elidedText(cell.text, Qt::ElideRight, box.width()));
}

} // namespace sandtable
