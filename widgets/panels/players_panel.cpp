#include "widgets/panels/players_panel.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/history/battle_actions.h"
#include "core/model/forms.h"
#include "widgets/controls.h"
#include "widgets/dialogs/projector_dialogs.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace sandtable {

PlayersPanel::PlayersPanel(Game &game, Projector &projector, FogTool &fog, QWidget *parent)
    : QWidget(parent)
    , m_game(game)
    , m_projector(projector)
    , m_fog(fog)
    , m_switch(makeButton({}))
    , m_scroller(makeScroller(new QWidget))
{
    m_switch->setObjectName("project");
    auto *column = new QVBoxLayout(m_scroller->widget());
    column->setContentsMargins(8, 8, 8, 8);
    column->addWidget(m_switch);
    const auto addForm = [&](const QString &title, void (PlayersPanel::*describe)(Form &)) {
        if (!title.isEmpty()) {
            column->addSpacing(6);
            column->addWidget(makeLabel(title, "strong"));
        }
        column->addWidget(
            m_forms.emplace_back(new LiveForm([this, describe](Form &form) { (this->*describe)(form); })));
        connect(m_forms.back(), &LiveForm::refused, &m_game, &Game::refused);
    };
    addForm({}, &PlayersPanel::editScreen);
    addForm(Tr::tr("What they see of each side"), &PlayersPanel::editSides);
    addForm(Tr::tr("Fog"), &PlayersPanel::editFog);
    column->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_scroller);

    connect(m_switch, &QPushButton::clicked, this,
            [this] { m_projector.screens().setOn(!m_projector.screens().isOn()); });
    connect(&projector, &Projector::changed, this, &PlayersPanel::refresh);
    connect(&game, &Game::opened, this, &PlayersPanel::refresh);
    connect(&game, &Game::changed, this, &PlayersPanel::refresh);
}

void PlayersPanel::showEvent(QShowEvent *event)
{
    if (!event->spontaneous())
        m_projector.setPreviewing(true);
}

void PlayersPanel::hideEvent(QHideEvent *event)
{
    if (!event->spontaneous())
        m_projector.setPreviewing(false);
}

void PlayersPanel::scrollToFog()
{
    m_scroller->ensureWidgetVisible(m_forms.back(), 0, 8);
}

void PlayersPanel::refresh()
{
    if (!isVisible())
        return;
    const bool on = m_projector.screens().isOn();
    m_switch->setText(on ? Tr::tr("Close the Players’ Window") : Tr::tr("Show the Players’ Window"));
    setRole(m_switch, on ? "plain" : "primary");
    for (LiveForm *form : m_forms)
        form->reread();
}

void PlayersPanel::editScreen(Form &form)
{
    ScreenKeeper &screens = m_projector.screens();
    QString screen = screens.chosen();
    if (form.choice("screen", Tr::tr("Screen"), screen, screens.screens()).given)
        screens.choose(screen);

    Framing::Mode mode = m_projector.mode();
    const Choices modes = {{"battle", Tr::tr("Fits the battle")},
                           {"follow", Tr::tr("Follows yours")},
                           {"outline", Tr::tr("The outline")},
                           {"true", Tr::tr("True size")}};
    if (form.option("framing", Tr::tr("View"), mode, modes).given) {
        if (mode == Framing::Mode::TrueSize && m_projector.window().optics().pixelsPerInch == 0)
            openTrueSizeDialog(m_projector, this);
        else
            m_projector.setMode(mode);
    }

    Optics optics = m_projector.window().optics();
    optics.fullScreen = screens.fillsScreen();
    if (form.flag("full_screen", Tr::tr("Full screen"), optics.fullScreen).given) {
        screens.setOptics(optics);
        if (optics.fullScreen && !screens.fillsScreen())
            m_game.refuse(Tr::tr("That would cover your own window. Pick another screen."));
    }
    bool log = m_projector.showsLog();
    if (form.flag("show_log", Tr::tr("Their log"), log).given)
        m_projector.setShowsLog(log);
    editOptics(form);
}

void PlayersPanel::editOptics(Form &form)
{
    form.section(Tr::tr("Turn, size and keystone"));
    Optics optics = m_projector.window().optics();
    form.option("turn", Tr::tr("Turn"), optics.quarterTurns,
                {{"0", Tr::tr("Upright")},
                 {"90", Tr::tr("A quarter right")},
                 {"180", Tr::tr("Upside down")},
                 {"270", Tr::tr("A quarter left")}});
    form.flag("mirror", Tr::tr("Mirror"), optics.mirrored);
    if (optics != m_projector.window().optics())
        m_projector.screens().setOptics(optics);
    if (form.button("keystone", Tr::tr("Keystone…")))
        openKeystoneDialog(m_projector, this);
    if (form.button("calibrate", Tr::tr("True Size…")))
        openTrueSizeDialog(m_projector, this);
}

void PlayersPanel::editSides(Form &form)
{
    for (const auto &[id, record] : Records<Side>(m_game.battle().sides())) {
        Side side = *record;
        Field &field = form.option("shown" + referenceTo(id), side.name, side.shown, disclosureChoices());
        field.hint = Tr::tr("Their own side is shown in full, even in fog. A hidden counter is never shown.");
        if (field.given)
            m_game.run(putSide(side));
    }
}

/// The one that the DM picked, or else the players' own.
SideId PlayersPanel::viewer() const
{
    const Records<Side> &sides = m_game.battle().sides();
    if (sides.contains(m_viewer))
        return m_viewer;
    return std::ranges::max_element(sides, {}, [](const auto &entry) { return entry.second->shown; })->first;
}

void PlayersPanel::revealWhatIsSeen()
{
    m_game.run(sandtable::revealWhatIsSeen(viewer(), m_sight));
}

void PlayersPanel::editFog(Form &form)
{
    if (form.button("cover_all", Tr::tr("Cover All")))
        m_game.run(paintAllFog(Fogging::Cover));
    if (form.button("reveal_all", Tr::tr("Reveal All")))
        m_game.run(paintAllFog(Fogging::Reveal));
    if (m_fog.edit(form))
        emit fogToolWanted();

    SideId side = viewer();
    chooseSide(form, "viewer", Tr::tr("Seen by"), side, m_game.battle());
    m_viewer = form.fields().back().given ? side : m_viewer;
    form.amount("sight", Tr::tr("As far as (″)"), m_sight, inches(1), limits::tableSide);
    if (form.button("reveal_seen", Tr::tr("Reveal What They Can See")))
        revealWhatIsSeen();
}

} // namespace sandtable
