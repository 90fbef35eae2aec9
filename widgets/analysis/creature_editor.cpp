#include "widgets/analysis/creature_editor.h"

#include "core/analysis/rating/monstermark.h"
#include "core/analysis/rating/stat_block.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/history/chapter_deeds.h"
#include "core/rules/d20/statistics_form.h"
#include "widgets/controls.h"
#include "widgets/forms/form_view.h"
#include "widgets/panels/working_view.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QScrollArea>

namespace sandtable {

namespace {

Section ratingsOf(const Creature &creature, const rating::Rating *rating)
{
    Section section{Tr::tr("Ratings"),
                    {{Tr::tr("Equivalent hit dice"), rating ? rating->text() : "…", true}}};
    if (rating && !rating->ehd)
        section.lines.push_back({Tr::tr("Because %1").arg(rating->reason), {}});
    if (const std::optional<int> experience = rating ? rating->experience() : std::nullopt)
        section.lines.push_back({Tr::tr("XP by that"), numberText(*experience)});
    if (const std::optional<double> mark = rating::monstermarkOf(creature)) {
        section.lines.push_back({Tr::tr("Monstermark"), numberText(*mark, 1), true});
        section.lines.push_back({Tr::tr("XP by that"), numberText(10 * *mark, 0)});
    }
    return section;
}

Section curveOf(const rating::Rating &rating)
{
    Section section{.title = Tr::tr("An even fight"),
                    .chartTitle = Tr::tr("Fighters to one of it, by their level")};
    for (const double fighters : rating.fighters)
        section.bars.push_back(
            {QString::number(section.bars.size() + 1), fighters,
             fighters > 0 && fighters < 1 ? "1/" + numberText(1 / fighters, 0) : numberText(fighters, 0)});
    return section;
}

void describe(Form &form, Creature &creature, const Game &game)
{
    d20::editCreature(form, creature, {game.battle(), game.library()});
}

} // namespace

CreatureEditor::CreatureEditor(Game &game, QWidget *parent)
    : QWidget(parent)
    , m_game(game)
    , m_block(makeParagraph({}, "strong"))
    , m_problems(makeParagraph({}, "warning"))
    , m_working(new WorkingView)
    , m_form(new FormView)
{
    m_block->setObjectName("statBlock");
    m_block->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_problems->setObjectName("problems");
    m_working->setObjectName("ratings");
    auto *body = new QWidget;
    auto *column = new QVBoxLayout(body);
    for (QWidget *part : std::initializer_list<QWidget *>{m_block, m_problems, m_working, m_form})
        column->addWidget(part);
    column->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeScroller(body));

    connect(m_form, &FormView::edited, this, &CreatureEditor::edit);
    connect(&game, &Game::ledgerChanged, this, &CreatureEditor::refresh);
    connect(&game.ratings(), &Ratings::rated, this, &CreatureEditor::showRatings);
}

void CreatureEditor::showCreature(const QString &name)
{
    m_name = name;
    refresh();
}

void CreatureEditor::refresh()
{
    const Creature *shown = named(m_game.library().creatures, m_name);
    setEnabled(shown != nullptr);
    if (!shown)
        return;
    showRatings();
    showText(m_problems, rating::problemsWith(*shown).join(u'\n'));
    Form form;
    Creature copy = *shown;
    describe(form, copy, m_game);
    m_form->setFields(form.fields());
}

void CreatureEditor::showRatings()
{
    const Creature *shown = named(m_game.library().creatures, m_name);
    if (!shown)
        return;
    const rating::Rating *rating = m_game.ratings().of(*shown);
    if (!rating)
        m_game.ratings().wantNow(*shown);
    m_block->setText(rating::statBlockOf(*shown, rating ? *rating : rating::Rating()));
    // The chart keeps its room while it is being worked out, so that the fields below stay under the pointer.
    m_working->setSections({ratingsOf(*shown, rating), curveOf(rating ? *rating : rating::Rating())});
}

void CreatureEditor::edit(const QString &key, const QString &value)
{
    Creature creature = *named(m_game.library().creatures, m_name);
    Form form(Inputs{{key, value}});
    describe(form, creature, m_game);
    Status status = form.status();
    const bool renamed = creature.name.compare(m_name, Qt::CaseInsensitive) != 0;
    if (status && renamed && named(m_game.library().creatures, creature.name))
        status = Error{Tr::tr("There is already a creature called %1.").arg(creature.name)};
    if (status)
        status = m_game.attempt(saveCreature(creature, m_name));
    if (status) {
        showCreature(creature.name);
        emit edited(m_name);
    } else {
        refresh();
        showText(m_problems, status.error().message);
    }
}

} // namespace sandtable
