#include "widgets/analysis/bestiary_window.h"

#include "core/analysis/rating/stat_block.h"
#include "core/base/tr.h"
#include "core/history/chapter_deeds.h"
#include "widgets/analysis/creature_editor.h"
#include "widgets/analysis/creature_model.h"
#include "widgets/analysis/rating_charts.h"
#include "widgets/controls.h"
#include "widgets/forms/form_dialog.h"
#include "widgets/panels/button_row.h"
#include "widgets/panels/job_bar.h"
#include "widgets/sheets/sheet_files.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QSortFilterProxyModel>
#include <QTabWidget>
#include <QTableView>

namespace sandtable {

class BestiaryWindow::Filter : public QSortFilterProxyModel
{
public:
    enum Shown { All, Revised, Faulty, FirstGroup };

    explicit Filter(CreatureModel &model)
        : QSortFilterProxyModel(&model)
        , m_model(model)
    {
        setSourceModel(&model);
        setSortRole(CreatureModel::sortRole);
        setSortLocaleAware(true);
    }

    void keep(int shown, const QString &group, const QString &search)
    {
        m_shown = shown;
        m_group = group;
        m_search = search;
        invalidateFilter();
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex & /*parent*/) const override
    {
        const Creature &creature = m_model.creatureAt(row);
        if (!(creature.name + u' ' + creature.abilities).contains(m_search, Qt::CaseInsensitive))
            return false;
        if (m_shown >= FirstGroup)
            return creature.group == m_group;
        return m_shown <= All || (m_shown == Revised ? m_model.isRevised(row) : m_model.hasProblems(row));
    }

private:
    CreatureModel &m_model;
    int m_shown = All;
    QString m_group;
    QString m_search;
};

BestiaryWindow::BestiaryWindow(Game &game, QWidget *parent)
    : QDialog(parent)
    , m_game(game)
    , m_model(new CreatureModel(game, this))
    , m_filter(new Filter(*m_model))
    , m_table(new QTableView)
    , m_shown(new QComboBox)
    , m_tabs(new QTabWidget)
    , m_editor(new CreatureEditor(game))
    , m_charts(new RatingCharts)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Bestiary and Ratings"));
    resize(QSize(1280, 840).boundedTo(screen()->availableSize() - QSize(40, 70)));
    m_table->setObjectName("creatures");
    m_table->setAccessibleName(Tr::tr("Creatures"));
    m_table->setModel(m_filter);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    QHeaderView *header = m_table->horizontalHeader();
    header->setDefaultSectionSize(76);
    header->setSectionResizeMode(CreatureModel::Name, QHeaderView::Stretch);
    header->resizeSection(CreatureModel::Armour, 48);
    header->resizeSection(CreatureModel::Ehd, 116);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    m_charts->setObjectName("charts");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_editor, Tr::tr("Creature"));
    m_tabs->addTab(m_charts, Tr::tr("Charts"));

    auto *left = new QVBoxLayout;
    left->addLayout(makeChoices());
    left->addWidget(m_table, 1);
    left->addWidget(new JobBar(game.ratings().allJob()));
    left->addLayout(makeButtons());
    auto *layout = new QHBoxLayout(this);
    layout->addLayout(left, 3);
    layout->addWidget(m_tabs, 2);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &index) {
                if (index.isValid())
                    m_editor->showCreature(m_model->creatureAt(m_filter->mapToSource(index).row()).name);
            });
    connect(m_model, &QAbstractItemModel::modelReset, this, [this] {
        listGroups();
        selectRow(m_editor->shownName());
        refreshCharts();
    });
    connect(this, &QDialog::finished, &game.ratings().allJob(), &Job::cancel);
    connect(m_editor, &CreatureEditor::edited, this, &BestiaryWindow::selectRow);
    connect(m_charts, &RatingCharts::picked, this, &BestiaryWindow::showCreature);
    connect(&game.ratings(), &Ratings::rated, this, &BestiaryWindow::refreshCharts);
    listGroups();
    m_table->selectRow(0);
    game.ratings().rateAll(game.library().creatures);
}

QLayout *BestiaryWindow::makeChoices()
{
    auto *search = new QLineEdit;
    search->setObjectName("search");
    search->setPlaceholderText(Tr::tr("Search names and abilities"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    m_shown->setObjectName("shown");
    m_shown->setAccessibleName(Tr::tr("Which creatures"));
    m_shown->setMaxVisibleItems(24);
    const auto filter = [this, search] {
        m_filter->keep(m_shown->currentIndex(), m_shown->currentText(), search->text().trimmed());
        refreshCharts();
    };
    connect(search, &QLineEdit::textChanged, this, filter);
    connect(m_shown, &QComboBox::currentIndexChanged, this, filter);
    auto *row = new QHBoxLayout;
    row->addWidget(search, 1);
    row->addWidget(m_shown, 1);
    return row;
}

QLayout *BestiaryWindow::makeButtons()
{
    auto *row = new ButtonRow;
    row->add("newCreature", Tr::tr("New"), [this] { addCreature(); })
        ->setToolTip(Tr::tr("A creature of your own, like the one that is shown"));
    row->add("deleteCreature", Tr::tr("Delete"),
             [this] {
                 if (named(m_game.ledger().creatures, m_editor->shownName()))
                     m_game.run(deleteCreature(m_editor->shownName()));
             })
        ->setToolTip(Tr::tr("Deletes one of your own, or takes back your changes to a built-in one"));
    row->add("importCreatures", Tr::tr("Import…"),
             [this] { browseForSheet(m_game, SheetKind::Bestiary, this); });
    row->add("copyBlocks", Tr::tr("Copy"), [this] { copyStatBlocks(); })
        ->setToolTip(Tr::tr("Copies the stat blocks of the selected creatures"));
    row->add("printBlocks", Tr::tr("Print…"), [this] { emit printWanted(); });
    row->addStretch();
    row->add("ratingSettings", Tr::tr("Method…"), [this] { chooseSettings(); });
    row->add("rateAll", Tr::tr("Rate All"), [this] { m_game.ratings().rateAll(m_game.library().creatures); });
    return row;
}

void BestiaryWindow::listGroups()
{
    QStringList choices = {Tr::tr("All creatures"), Tr::tr("Those that differ from their source"),
                           Tr::tr("Those with problems")};
    for (const Creature &creature : m_game.library().creatures) {
        if (choices.back() != creature.group)
            choices << creature.group;
    }
    if (std::exchange(m_groups, choices) == choices)
        return;
    const QString chosen = m_shown->currentText();
    m_shown->clear();
    m_shown->addItems(choices);
    m_shown->setCurrentText(chosen);
}

void BestiaryWindow::selectRow(const QString &name)
{
    for (int row = 0; row < m_filter->rowCount(); ++row) {
        if (m_model->creatureAt(m_filter->mapToSource(m_filter->index(row, 0)).row()).name == name) {
            // The view's own way would add to the selection while the Ctrl of a shortcut is still down.
            m_table->selectionModel()->setCurrentIndex(
                m_filter->index(row, 0), QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
            m_table->scrollTo(m_table->currentIndex());
        }
    }
}

void BestiaryWindow::showCreature(const QString &name)
{
    if (name.isEmpty())
        return;
    selectRow(name);
    m_editor->showCreature(name);
    m_tabs->setCurrentWidget(m_editor);
}

void BestiaryWindow::copyStatBlocks()
{
    QStringList lines;
    QModelIndexList rows = m_table->selectionModel()->selectedRows();
    std::ranges::sort(rows, {}, &QModelIndex::row);
    for (const QModelIndex &row : std::as_const(rows)) {
        const Creature &creature = m_model->creatureAt(m_filter->mapToSource(row).row());
        const rating::Rating *rating = m_game.ratings().of(creature);
        lines << rating::statBlockOf(creature, rating ? *rating : rating::Rating());
    }
    QGuiApplication::clipboard()->setText(lines.join(u'\n'));
}

void BestiaryWindow::addCreature()
{
    const Creature *model = named(m_game.library().creatures, m_editor->shownName());
    Creature creature = model ? *model : ordinaryMan();
    creature.traits.remove("ehd");
    creature.traits.remove("monstermark");
    creature.name = Tr::tr("New creature");
    for (int number = 2; named(m_game.library().creatures, creature.name); ++number)
        creature.name = Tr::tr("New creature") + u' ' + QString::number(number);
    if (m_game.run(saveCreature(creature, {})))
        showCreature(creature.name);
}

void BestiaryWindow::chooseSettings()
{
    const auto settings = std::make_shared<rating::Settings>();
    (new FormDialog(
         Tr::tr("How Creatures Are Rated"),
         [this, settings](Form &form) { editSettings(form, *settings = m_game.ratings().settings()); },
         [this, settings](const Inputs &) {
             m_game.ratings().setSettings(*settings);
             m_game.ratings().rateAll(m_game.library().creatures);
             return Status();
         },
         this))
        ->open();
}

void BestiaryWindow::refreshCharts()
{
    std::vector<RatingCharts::Point> points;
    for (int shown = 0; shown < m_filter->rowCount(); ++shown) {
        const int row = m_filter->mapToSource(m_filter->index(shown, 0)).row();
        if (const rating::Rating *rating = m_game.ratings().of(m_model->creatureAt(row));
            rating && rating->ehd)
            points.push_back({m_model->creatureAt(row).name, *rating->ehd, m_model->markAt(row)});
    }
    m_charts->setPoints(std::move(points));
}

} // namespace sandtable
