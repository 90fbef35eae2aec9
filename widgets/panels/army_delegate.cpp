#include "widgets/panels/army_delegate.h"

#include "core/base/tr.h"
#include "widgets/paint/chart_painter.h"
#include "widgets/theme.h"

#include <QLineEdit>
#include <QPainter>

namespace sandtable {

const Unit *ArmyDelegate::unitAt(const QModelIndex &index) const
{
    return m_game.battle().unit({index.siblingAtColumn(Name).data(idRole).toInt()});
}

CounterLook ArmyDelegate::look(const Unit &unit) const
{
    return lookOf(unit, m_game.battle(), m_game.rulebook());
}

/// After a side's name, with a line under them both that shows the balance of the battle.
void ArmyDelegate::paintWorth(QPainter &painter, const QStyleOptionViewItem &option,
                              const QModelIndex &index) const
{
    const Side *side = m_game.battle().side({index.siblingAtColumn(Name).data(idRole).toInt()});
    if (!side)
        return;
    QFont bold = option.font;
    bold.setBold(true);
    const QRect box = option.rect.adjusted(QFontMetrics(bold).horizontalAdvance(side->name) + 12, 0, -10, 0);
    painter.setFont(theme::font(12));
    painter.setPen(theme::colour(theme::Ui::DimText));
    painter.drawText(
        box, Qt::AlignRight | Qt::AlignVCenter,
        painter.fontMetrics().elidedText(index.data(worthRole).toString(), Qt::ElideRight, box.width()));
    painter.fillRect(QRectF(option.rect.left() + 3, option.rect.bottom() - 2,
                            (option.rect.width() - 13) * index.data(shareRole).toDouble(), 3),
                     QColor(side->colour).lighter(120));
}

void ArmyDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    LineDelegate::paint(painter, option, index);
    const Unit *unit = unitAt(index);
    if (!unit)
        paintWorth(*painter, option, index);
    if (unit && index.column() == Strength && unit->isOnTable())
        paintStrengthBar(
            *painter,
            QRectF(option.rect.left() + 4, option.rect.center().y() - 1, option.rect.width() - 14, 5),
            look(*unit).strengthPercent);
}

QSize ArmyDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const
{
    return {0, option.fontMetrics.height() + 11};
}

QWidget *ArmyDelegate::createEditor(QWidget *parent, const QStyleOptionViewItem & /*option*/,
                                    const QModelIndex &index) const
{
    return index.column() == Name || (index.column() == Figures && unitAt(index)) ? new QLineEdit(parent)
                                                                                  : nullptr;
}

void ArmyDelegate::setEditorData(QWidget *editor, const QModelIndex &index) const
{
    const Unit *unit = unitAt(index);
    qobject_cast<QLineEdit *>(editor)->setText(
        unit && index.column() == Figures ? QString::number(unit->count) : index.data().toString());
}

void ArmyDelegate::initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const
{
    LineDelegate::initStyleOption(option, index);
    option->state &= ~QStyle::State_HasFocus;
    const Unit *unit = unitAt(index);
    option->font.setBold(!unit);
    if (!unit)
        return;
    const CounterLook counter = look(*unit);
    option->font.setStrikeOut(unit->destroyed());
    option->font.setItalic(unit->hidden);
    if (!unit->isOnTable() || index.column() == Figures)
        option->palette.setColor(QPalette::Text, theme::colour(theme::Ui::DimText));
    if (index.column() == Name) {
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->decorationSize = {20, 20};
        option->icon = m_painter.thumbnail(counter, 20, option->widget->devicePixelRatio());
        option->text += counter.reduced && !unit->destroyed() ? " ½" : "";
    } else if (index.column() == Figures && !unit->destroyed()) {
        option->features |= QStyleOptionViewItem::HasDisplay;
        option->displayAlignment = Qt::AlignRight | Qt::AlignVCenter;
        option->text = QString::number(counter.figures);
    } else if (unit->departure != Departure::None) {
        option->features |= QStyleOptionViewItem::HasDisplay;
        option->font.setPointSizeF(option->font.pointSizeF() * 0.8);
        option->text = unit->departure == Departure::Captured ? Tr::tr("taken") : Tr::tr("fled");
    } else if (unit->inReserve) {
        option->features |= QStyleOptionViewItem::HasDisplay;
        option->font.setPointSizeF(option->font.pointSizeF() * 0.8);
        option->text = unit->arrivesInRound ? Tr::tr("rd %1").arg(*unit->arrivesInRound) : Tr::tr("reserve");
    }
}

} // namespace sandtable
