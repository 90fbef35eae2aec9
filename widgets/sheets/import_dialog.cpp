#include "widgets/sheets/import_dialog.h"

#include "core/base/tr.h"
#include "core/history/chapter_deeds.h"
#include "core/storage/importing.h"
#include "widgets/controls.h"
#include "widgets/dialogs/battle_dialogs.h"
#include "widgets/sheets/sheet_model.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>
#include <QTableView>
#include <QVBoxLayout>

#include <ranges>
#include <set>

namespace sandtable {

namespace {

constexpr int mostRemarks = 200;

} // namespace

ImportDialog::ImportDialog(Game &game, Sheet sheet, SheetKind kind, QWidget *parent)
    : QDialog(parent)
    , m_game(game)
    , m_model(new SheetModel(std::move(sheet), this))
    , m_kind(new QComboBox)
    , m_side(new QComboBox)
    , m_table(new QTableView)
    , m_remarks(new QListWidget)
    , m_import(makeButton({}))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Import"));
    resize(QSize(1300, 760).boundedTo(screen()->availableSize() - QSize(40, 70)));
    m_kind->setObjectName("kind");
    m_kind->setAccessibleName(Tr::tr("Import as"));
    m_kind->addItems({Tr::tr("Counters for this battle"), Tr::tr("Creatures for my bestiary")});
    m_kind->setCurrentIndex(static_cast<int>(kind));
    listSides();
    auto *headed = new QCheckBox(Tr::tr("The first row is headings"));
    headed->setObjectName("headed");
    headed->setChecked(true);
    m_table->setObjectName("cells");
    m_table->setAccessibleName(Tr::tr("Cells"));
    m_table->setModel(m_model);
    m_table->setWordWrap(false);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->horizontalHeader()->setDefaultSectionSize(128);
    m_remarks->setObjectName("remarks");
    m_remarks->setAccessibleName(Tr::tr("Faults and notices"));
    m_remarks->setWordWrap(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_import, QDialogButtonBox::AcceptRole);
    m_import->setObjectName("import");

    auto *top = new QHBoxLayout;
    top->addWidget(m_kind);
    top->addWidget(m_side);
    top->addWidget(headed);
    top->addSpacing(16);
    top->addWidget(
        makeParagraph(Tr::tr("Say what each column is in the first row. Double-click a cell to correct it."),
                      "dim"),
        1);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_table, 4);
    layout->addWidget(m_remarks, 1);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &ImportDialog::guess);
    connect(m_model, &SheetModel::edited, this, &ImportDialog::reread);
    connect(headed, &QCheckBox::toggled, this, [this](bool on) {
        m_model->setHasHeadings(on);
        guess();
    });
    connect(m_remarks, &QListWidget::currentRowChanged, this, [this](int row) {
        if (const auto &faults = m_model->reading().faults;
            row >= 0 && row < std::min<qsizetype>(std::ssize(faults), mostRemarks))
            m_table->selectionModel()->setCurrentIndex(
                m_model->indexOf(faults[static_cast<std::size_t>(row)]), QItemSelectionModel::ClearAndSelect);
    });
    connect(&m_reading, &Job::progressed, this, [this](int percent) {
        if (m_reading.isRunning())
            m_import->setText(Tr::tr("Reading… %1%").arg(percent));
    });
    guess();
}

SheetKind ImportDialog::kind() const
{
    return static_cast<SheetKind>(m_kind->currentIndex());
}

/// The first that has nobody yet is proposed, as armies often come in a file each.
void ImportDialog::listSides()
{
    m_side->setObjectName("side");
    m_side->setAccessibleName(Tr::tr("Side"));
    std::set<SideId> manned;
    for (const auto &[id, unit] : m_game.battle().units())
        manned.insert(unit->side);
    int proposed = -1;
    for (const auto &[id, side] : m_game.battle().sides()) {
        if (proposed < 0 && !manned.contains(id))
            proposed = m_side->count();
        m_side->addItem(theme::swatch(side->colour), Tr::tr("Side: %1").arg(side->name), side->name);
    }
    m_side->setCurrentIndex(std::max(proposed, 0));
}

void ImportDialog::guess()
{
    m_guesses.clear();
    m_columns = guessColumns(m_model->sheet(), kind(), m_game.rulebook().id(), m_guesses);
    // Under headings, a cell with none is more likely a stray separator than a column.
    if (m_columns.isEmpty())
        m_columns.resize(m_model->columnCount() - 1);
    for (int column = 0; column < m_columns.size(); ++column)
        addChooser(column);
    m_table->setColumnWidth(0, 330);
    m_table->setRowHeight(0, m_kind->sizeHint().height() + 4);
    reread();
}

void ImportDialog::addChooser(int column)
{
    auto *chooser = new QComboBox;
    chooser->setObjectName(QString("column%1").arg(column + 1));
    chooser->setAccessibleName(Tr::tr("Column %1").arg(column + 1));
    chooser->setMaxVisibleItems(30);
    for (const Choice &choice : columnChoices(kind()))
        chooser->addItem(choice.label, choice.value);
    chooser->setCurrentIndex(std::max(0, chooser->findData(m_columns[column])));
    chooser->view()->setMinimumWidth(chooser->sizeHint().width());
    m_table->setIndexWidget(m_model->index(0, column + 1), chooser);
    connect(chooser, &QComboBox::currentIndexChanged, this, [this, chooser, column] {
        if (std::exchange(m_columns[column], chooser->currentData().toString()).contains(u':'))
            m_guesses.clear();
        reread();
    });
}

void ImportDialog::reread()
{
    m_import->setEnabled(false);
    m_side->setVisible(kind() == SheetKind::Roster && !m_columns.contains("side"));
    m_reading.start(
        {},
        [sheet = m_model->sheet(), columns = m_columns, as = kind(), battle = m_game.battle(),
         library = m_game.library()](const Ticker &ticker) {
            return readRows(sheet, columns, as, battle, library, ticker);
        },
        [this](Reading reading) {
            m_model->setReading(std::move(reading), kind());
            showReading();
        });
}

void ImportDialog::showReading()
{
    const Reading &reading = m_model->reading();
    const QSignalBlocker quiet(m_remarks);
    m_remarks->clear();
    for (const Reading::Fault &fault : reading.faults | std::views::take(mostRemarks))
        (new QListWidgetItem(fault.message, m_remarks))->setForeground(theme::colour(theme::Ui::Caution));
    m_remarks->addItems((m_guesses + reading.notices).mid(0, mostRemarks));
    if (m_remarks->count() == 0)
        m_remarks->addItem(Tr::tr("Every cell is understood."));

    const auto rows = static_cast<int>(reading.entries.size());
    const bool whole = reading.faults.empty();
    m_import->setEnabled(rows > 0);
    m_import->setDefault(whole);
    m_import->setAutoDefault(whole);
    m_import->setText(
        whole || rows == 0
            ? Tr::tr("Import %n Row(s)", nullptr, rows)
            : Tr::tr("Import %n Row(s), Leaving Out %1", nullptr, rows).arg(reading.faults.size()));
}

void ImportDialog::accept()
{
    // The click may have ended the editing of a cell.
    if (m_reading.isRunning())
        m_reading.wait();
    std::vector<Reading::Entry> entries = m_model->reading().entries;
    if (entries.empty())
        return;
    for (Reading::Entry &entry : entries)
        entry.side = entry.side.value_or(m_side->currentData().toString());
    const Status status = kind() == SheetKind::Roster ? m_game.attempt(addRoster(entries))
                                                      : m_game.attempt(saveCreatures(creaturesOf(entries)));
    if (!status) {
        m_remarks->clear();
        (new QListWidgetItem(status.error().message, m_remarks))
            ->setForeground(theme::colour(theme::Ui::Caution));
        return;
    }
    QDialog::accept();
    if (kind() == SheetKind::Roster) {
        m_game.unselectIfMixed();
        offerToSpread(m_game, parentWidget());
    }
}

} // namespace sandtable
