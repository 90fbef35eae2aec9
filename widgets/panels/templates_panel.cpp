#include "widgets/panels/templates_panel.h"

#include "core/base/tr.h"
#include "core/history/chapter_deeds.h"
#include "widgets/controls.h"
#include "widgets/dialogs/battle_dialogs.h"
#include "widgets/panels/catalogue.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>

namespace sandtable {

namespace {

QIcon shapeIcon(const Spell &spell)
{
    QPixmap pixmap(60, 60);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor colour = QColor(spell.colour).lighter(165);
    painter.setPen(QPen(colour, 9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (spell.shape != Shape::Ring && spell.shape != Shape::Aura)
        painter.setBrush(colour);
    if (spell.isRound())
        painter.drawEllipse(10, 10, 40, 40);
    if (spell.shape == Shape::Aura)
        painter.drawPoint(30, 30);
    else if (spell.shape == Shape::Cone)
        painter.drawPolygon(QPolygon({{10, 30}, {50, 12}, {50, 48}}));
    else if (spell.shape == Shape::Line)
        painter.drawLine(10, 50, 50, 10);
    else if (spell.shape == Shape::Wall)
        painter.drawPolyline(QPolygon({{8, 44}, {22, 18}, {38, 40}, {52, 16}}));
    else if (spell.shape == Shape::Rectangle)
        painter.drawRect(11, 16, 38, 28);
    painter.end();
    return {pixmap};
}

} // namespace

TemplatesPanel::TemplatesPanel(Game &game, QWidget *parent)
    : QWidget(parent)
    , m_game(game)
    , m_list(new Catalogue(Tr::tr("Search spells and breaths")))
    , m_edit(makeButton(Tr::tr("Edit…")))
    , m_delete(makeButton(Tr::tr("Delete")))
{
    m_list->setObjectName("templates");
    m_list->setAccessibleName(Tr::tr("Templates"));
    QPushButton *add = makeButton(Tr::tr("New…"));
    add->setObjectName("newTemplate");
    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {add, m_edit, m_delete})
        buttons->addWidget(button);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(m_list->searchBox());
    layout->addWidget(m_list);
    layout->addLayout(buttons);

    const auto choose = [this](const QTreeWidgetItem *item) {
        if (item->parent())
            emit spellChosen(item->text(0));
    };
    connect(m_list, &QTreeWidget::itemClicked, this, choose);
    connect(m_list, &QTreeWidget::itemActivated, this, choose);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &TemplatesPanel::enableButtons);
    connect(add, &QPushButton::clicked, this, [this] { openSpellDialog(m_game, {}, this); });
    connect(m_edit, &QPushButton::clicked, this, [this] { openSpellDialog(m_game, currentName(), this); });
    connect(m_delete, &QPushButton::clicked, this, [this] { m_game.run(deleteSpell(currentName())); });
    connect(&game, &Game::opened, this, &TemplatesPanel::fill);
    connect(&game, &Game::ledgerChanged, this, &TemplatesPanel::fill);
    connect(&game, &Game::changed, this, [this](const Change &change) {
        if (change.setup)
            fill();
    });
    fill();
}

void TemplatesPanel::fill()
{
    const Battle &battle = m_game.battle();
    m_list->clear();
    for (const Spell &spell : m_game.library().allSpells()) {
        const QString shipped = spell.castingSegments > 0 ? Tr::tr("Spells") : Tr::tr("Breaths");
        QStringList tip = {sizeText({.spell = spell}, battle)};
        if (spell.range > Listed())
            tip << Tr::tr("Range %1")
                       .arg(battle.scale().measureText(battle.scale().rangeOnTable(spell.range)));
        if (spell.condition)
            tip << spell.condition->name;
        m_list->add(named(m_game.ledger().spells, spell.name) ? ownGroup() : shipped, spell.name,
                    spell.damage ? spell.damage->text() : QString(), tip.join(u'\n'), shapeIcon(spell));
    }
    m_list->applySearch();
    enableButtons();
}

QString TemplatesPanel::currentName() const
{
    return m_list->currentEntry() ? m_list->currentEntry()->text(0) : QString();
}

void TemplatesPanel::enableButtons()
{
    m_edit->setEnabled(!currentName().isEmpty());
    m_delete->setEnabled(named(m_game.ledger().spells, currentName()) != nullptr);
}

} // namespace sandtable
