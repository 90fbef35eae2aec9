#include "widgets/panels/bestiary_panel.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/history/chapter_deeds.h"
#include "widgets/controls.h"
#include "widgets/panels/catalogue.h"
#include "widgets/sheets/sheet_files.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace sandtable {

namespace {

constexpr int isWeaponRole = Qt::UserRole;

class CargoList : public Catalogue
{
public:
    explicit CargoList(const BestiaryPanel &panel)
        : Catalogue(Tr::tr("Search creatures and weapons"))
        , m_panel(panel)
    {
        setDragDropMode(DragOnly);
    }

protected:
    QMimeData *mimeData(const QList<QTreeWidgetItem *> &items) const override
    {
        return m_panel.cargoOf(*items.front()).pack();
    }

private:
    const BestiaryPanel &m_panel;
};

QString weaponTip(const Weapon &weapon)
{
    QStringList lines = {Tr::tr("Damage %1, or %2 against large foes")
                             .arg(weapon.damage.text(), weapon.damageAgainst(true).text())};
    if (weapon.isMissile())
        lines << Tr::tr("Shots a round: %1. Ranges: %2″, %3″, %4″")
                     .arg(numberText(weapon.rate.units()), numberText(weapon.shortRange.units()),
                          numberText(weapon.mediumRange.units()), numberText(weapon.longRange.units()));
    else
        lines << Tr::tr("Length %1 ft, speed factor %2")
                     .arg(numberText(weapon.lengthInches / 12.0, 1),
                          QString::number(weapon.speed.value_or(0)));
    lines << (weapon.withShield ? Tr::tr("Can be used with a shield") : Tr::tr("Needs both hands"));
    if (weapon.isMissile())
        lines << (weapon.inRain ? Tr::tr("Can be used in rain") : Tr::tr("Useless in rain"));
    return lines.join(u'\n');
}

} // namespace

BestiaryPanel::BestiaryPanel(Game &game, QWidget *parent)
    : QWidget(parent)
    , m_game(game)
    , m_list(new CargoList(*this))
    , m_side(new QComboBox)
    , m_count(new QSpinBox)
{
    m_list->setObjectName("bestiary");
    m_list->setAccessibleName(Tr::tr("Bestiary"));
    m_side->setAccessibleName(Tr::tr("Side"));
    m_side->setToolTip(Tr::tr("The side that new counters join"));
    m_side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_count->setObjectName("newCount");
    m_count->setAccessibleName(Tr::tr("Figures"));
    m_count->setToolTip(Tr::tr("Figures on a new counter. By default that is the figure ratio."));
    m_count->setRange(0, limits::figures);
    m_count->setSpecialValueText(Tr::tr("By ratio"));

    auto *choices = new QHBoxLayout;
    choices->addWidget(m_side, 1);
    choices->addWidget(m_count);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(m_list->searchBox());
    layout->addLayout(choices);
    layout->addWidget(m_list);
    layout->addWidget(
        makeParagraph(Tr::tr("Drag a creature on to the map, or a weapon on to a counter."), "dim"));

    QPushButton *edit = makeButton(Tr::tr("Edit and Rate…"));
    edit->setObjectName("editBestiary");
    layout->addWidget(edit);

    connect(edit, &QPushButton::clicked, this, [this] {
        emit editingWanted(m_list->currentEntry() ? m_list->currentEntry()->text(0) : QString());
    });
    connect(m_list, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem *item) {
        if (item->parent())
            emit cargoChosen(cargoOf(*item));
    });
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, this, &BestiaryPanel::showMenu);
    const auto relist = [this] {
        m_list->clear();
        if (isVisible())
            fill();
    };
    connect(&game, &Game::ledgerChanged, this, [this, relist] {
        if (std::exchange(m_listed, m_game.ledger().creatures) != m_listed)
            relist();
    });
    connect(&game, &Game::opened, this, relist);
    connect(&game, &Game::opened, this, &BestiaryPanel::listSides);
    connect(&game, &Game::changed, this, [this](const Change &change) {
        if (!change.sides.empty())
            listSides();
    });
    listSides();
}

void BestiaryPanel::showEvent(QShowEvent * /*event*/)
{
    if (m_list->topLevelItemCount() == 0)
        fill();
}

void BestiaryPanel::fill()
{
    CounterPainter painter;
    const Rulebook &rulebook = m_game.rulebook();
    std::vector<Creature> creatures = m_game.library().creatures;
    std::ranges::stable_partition(creatures, [&](const Creature &creature) {
        return creature.group == ownGroup() || creature.group == rulebook.homeGroup();
    });
    for (const Creature &creature : creatures) {
        const Unit one{.creature = creature,
                       .count = rulebook.headsToAFigure(creature, m_game.battle().scale())};
        QStringList tip = rulebook.summary(m_game.battle(), one) << creature.abilities << creature.notes;
        tip.removeDuplicates();
        tip.removeAll({});
        m_list->add(creature.group, creature.name, rulebook.price(creature), tip.join(u'\n').trimmed(),
                    painter.thumbnail({{}, creature.emblem, "#4b5360"}, 20, devicePixelRatio()));
    }
    for (const bool missiles : {false, true}) {
        for (const Weapon &weapon : m_game.library().weapons) {
            if (weapon.isMissile() == missiles)
                m_list
                    ->add(missiles ? Tr::tr("Missile weapons") : Tr::tr("Melee weapons"), weapon.name,
                          weapon.damage.text(), weaponTip(weapon), {})
                    ->setData(0, isWeaponRole, true);
        }
    }
    m_list->applySearch();
}

void BestiaryPanel::showMenu(QPoint at)
{
    QMenu menu(this);
    const QTreeWidgetItem *item = m_list->itemAt(at);
    if (item && item->parent() && !item->data(0, isWeaponRole).toBool()) {
        menu.addAction(Tr::tr("Place on the Map"), this,
                       [this, cargo = cargoOf(*item)] { emit cargoChosen(cargo); });
        menu.addAction(Tr::tr("Edit and Rate…"), this,
                       [this, name = item->text(0)] { emit editingWanted(name); });
    }
    if (const Creature *own = item && item->parent() ? named(m_listed, item->text(0)) : nullptr)
        menu.addAction(Tr::tr("Delete"), this,
                       [this, name = own->name] { m_game.run(deleteCreature(name)); });
    menu.addAction(Tr::tr("Import Bestiary…"), this,
                   [this] { browseForSheet(m_game, SheetKind::Bestiary, window()); });
    menu.exec(m_list->viewport()->mapToGlobal(at));
}

void BestiaryPanel::listSides()
{
    const QVariant chosen = m_side->currentData();
    m_side->clear();
    for (const auto &[id, side] : m_game.battle().sides())
        m_side->addItem(theme::swatch(side->colour), side->name, id.value);
    m_side->setCurrentIndex(std::max(0, m_side->findData(chosen)));
}

Cargo BestiaryPanel::cargoOf(const QTreeWidgetItem &item) const
{
    if (item.data(0, isWeaponRole).toBool())
        return {.weapon = item.text(0)};
    const Creature &creature = *named(m_game.library().creatures, item.text(0));
    const int count = m_count->value() > 0
        ? static_cast<int>(std::min<std::int64_t>(
              std::int64_t{m_count->value()}
                  * m_game.rulebook().headsToAFigure(creature, m_game.battle().scale()),
              limits::figures))
        : m_game.rulebook().usualCount(creature, m_game.battle().scale());
    return {creature.name, count, {m_side->currentData().toInt()}};
}

} // namespace sandtable
