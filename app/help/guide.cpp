#include "app/help/guide.h"

#include "core/base/tr.h"

namespace sandtable {

Guide::Guide(Game &game, Proposal &proposal)
    : NoticeBar("guide")
    , m_game(game)
{
    connect(&game, &Game::opened, this, &QWidget::hide);
    // The proposal follows every change of the battle and of the selection.
    connect(&proposal, &Proposal::changed, this, &Guide::follow, Qt::QueuedConnection);
}

void Guide::begin()
{
    const auto find = [this](const QString &name) {
        const Units units = m_game.battle().onTable();
        return **std::ranges::find(units, name, &Unit::name);
    };
    const Unit ours = find(Tr::tr("Berserkers"));
    const Unit theirs = find(Tr::tr("Trolls"));
    const Unit party = find(Tr::tr("The Party"));
    // One that the DM has deleted has nothing more to teach.
    const auto once = [this](UnitId id, const std::function<bool(const Unit &)> &isSo) {
        return [this, id, isSo] { return !m_game.battle().unit(id) || isSo(*m_game.battle().unit(id)); };
    };
    const auto isSelected = [this](const Unit &unit) {
        return std::ranges::contains(m_game.selection(), unit.id);
    };
    m_lessons = {
        {Tr::tr("Click %1, the blue counter in the middle. It stands for %n figure(s).", nullptr, ours.count)
             .arg(ours.name),
         once(ours.id, isSelected)},
        {Tr::tr("Drag it up against %1. It squares up to them by itself.").arg(theirs.name),
         once(ours.id, [theirs](const Unit &unit) { return gapBetween(unit, theirs) < inches(0.1); })},
        {Tr::tr("The panel on the right has the exact odds. Click Roll, or type a real d20 beside it. Ctrl+Z "
                "undoes anything."),
         once(ours.id, [](const Unit &unit) { return !unit.latest.foes.empty(); })},
        {Tr::tr(
             "As the odds said, eight men are no match for trolls. Now for a spell: click %1, with the star.")
             .arg(party.name),
         once(party.id, isSelected)},
        {Tr::tr("Press T. The fireball is the right size for this scale. Move it over the orcs on the hill, "
                "and double-click."),
         once(party.id, [](const Unit &unit) { return unit.latest.shot; })},
        {Tr::tr("The log below explains every roll. Click Next round, at the top right."),
         [this] { return m_game.battle().round() > 1; }},
        {Tr::tr("That is the game. F5 shows it to the players, Ctrl+K brings in a computer opponent, Ctrl+P "
                "prints the counters, and F1 is the manual."),
         [] { return false; }}};
    teach(0);
}

void Guide::teach(std::size_t lesson)
{
    m_lesson = lesson;
    std::vector<Offer> offers;
    if (lesson + 1 < m_lessons.size())
        offers.push_back({Tr::tr("Skip"), [this] { teach(m_lesson + 1); }});
    post(Tr::tr("%1 of %2").arg(lesson + 1).arg(m_lessons.size()) + " · " + m_lessons[lesson].text, offers);
}

void Guide::follow()
{
    while (isVisible() && m_lessons[m_lesson].isLearnt())
        teach(m_lesson + 1);
}

} // namespace sandtable
