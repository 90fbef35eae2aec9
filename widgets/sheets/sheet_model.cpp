#include "widgets/sheets/sheet_model.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

namespace sandtable {

namespace {

/// They are in the order of their rows.
template <class T>
const T *onRow(const std::vector<T> &list, std::size_t row)
{
    const auto found = std::ranges::partition_point(list, [row](const T &each) { return each.row < row; });
    return found != list.end() && found->row == row ? &*found : nullptr;
}

} // namespace

SheetModel::SheetModel(Sheet sheet, QObject *parent)
    : QAbstractTableModel(parent)
    , m_sheet(std::move(sheet))
    , m_width(static_cast<int>(m_sheet.header.cells.size()))
{
    for (const Sheet::Row &row : m_sheet.rows)
        m_width = std::max(m_width, static_cast<int>(row.cells.size()));
}

void SheetModel::setReading(Reading reading, SheetKind kind)
{
    m_reading = std::move(reading);
    m_kind = kind;
    emit dataChanged(index(0, 0), index(rowCount() - 1, m_width));
}

void SheetModel::setHasHeadings(bool has)
{
    beginResetModel();
    m_reading = {};
    if (has) {
        m_sheet.header = m_sheet.rows.front();
        m_sheet.rows.erase(m_sheet.rows.begin());
    } else {
        m_sheet.rows.insert(m_sheet.rows.begin(), std::exchange(m_sheet.header, {}));
    }
    endResetModel();
}

QModelIndex SheetModel::indexOf(const Reading::Fault &fault) const
{
    return index(fault.row ? static_cast<int>(*fault.row) + 1 : 0, static_cast<int>(fault.column) + 1);
}

int SheetModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_sheet.rows.size()) + 1;
}

int SheetModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_width + 1;
}

QString SheetModel::understanding(std::size_t row) const
{
    const Reading::Entry *entry = onRow(m_reading.entries, row);
    if (!entry)
        return onRow(m_reading.faults, row) ? Tr::tr("Not understood") : Tr::tr("Left out");
    const Unit &unit = entry->recruit.unit;
    const QString blows =
        unit.creature.routinesARound > 1 ? QString("%1 × ").arg(unit.creature.routinesARound) : QString();
    const QString who = m_kind == SheetKind::Roster
        ? QString("%1 %2").arg(QString::number(unit.heads()), unit.name)
        : unit.name;
    return Tr::tr("%1: %2 HD, AC %3, %4″, %5")
        .arg(who, unit.creature.hitDice.text(), QString::number(unit.creature.armourClass),
             numberText(unit.creature.move.units()), blows + unit.creature.damageText());
}

QVariant SheetModel::data(const QModelIndex &index, int role) const
{
    if (index.row() < 1)
        return {};
    const auto row = static_cast<std::size_t>(index.row() - 1);
    const Reading::Fault *fault = onRow(m_reading.faults, row);
    if ((role == Qt::BackgroundRole || role == Qt::ForegroundRole) && fault
        && fault->column + 1 == index.column())
        return role == Qt::BackgroundRole ? theme::danger : theme::text;
    if (role == Qt::ForegroundRole && index.column() == 0)
        return fault ? theme::colour(theme::Ui::Caution) : theme::colour(theme::Ui::DimText);
    if (role == Qt::ToolTipRole)
        return plainTip(fault ? fault->message : understanding(row));
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    return index.column() == 0 ? understanding(row) : m_sheet.rows[row].cells.value(index.column() - 1);
}

QVariant SheetModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return section == 0 ? QVariant() : m_sheet.rows[static_cast<std::size_t>(section - 1)].number;
    return section == 0 ? Tr::tr("Understood as")
                        : m_sheet.header.cells.value(section - 1, QString::number(section));
}

Qt::ItemFlags SheetModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                     index.row() > 0 && index.column() > 0);
}

bool SheetModel::setData(const QModelIndex &index, const QVariant &value, int /*role*/)
{
    QStringList &cells = m_sheet.rows.at(static_cast<std::size_t>(index.row() - 1)).cells;
    cells.resize(std::max<qsizetype>(cells.size(), index.column()));
    cells[index.column() - 1] = value.toString().trimmed();
    while (!cells.isEmpty() && cells.back().isEmpty())
        cells.removeLast();
    emit dataChanged(index, index);
    emit edited();
    return true;
}

} // namespace sandtable
