#pragma once

#include "core/storage/roster.h"

#include <QAbstractTableModel>

namespace sandtable {

/// A sheet whose cells can be corrected, beside what each row was understood as. The first row is left
/// empty, for the choice of what each column is.
class SheetModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    SheetModel(Sheet sheet, QObject *parent);

    const Sheet &sheet() const { return m_sheet; }
    const Reading &reading() const { return m_reading; }
    void setReading(Reading reading, SheetKind kind);
    /// Makes the headings a row like the others, or takes them back.
    void setHasHeadings(bool has);
    QModelIndex indexOf(const Reading::Fault &fault) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

signals:
    void edited();

private:
    QString understanding(std::size_t row) const;

    Sheet m_sheet;
    int m_width = 0;
    Reading m_reading;
    SheetKind m_kind = SheetKind::Roster;
};

} // namespace sandtable
