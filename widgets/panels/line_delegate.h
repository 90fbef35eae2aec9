#pragma once

#include <QStyledItemDelegate>

namespace sandtable {

/// A cell with one line of text, and perhaps a picture. Qt's own shapes the text three times to paint it.
class LineDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
};

} // namespace sandtable
