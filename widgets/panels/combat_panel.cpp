#include "widgets/panels/combat_panel.h"

#include "core/base/tr.h"
#include "widgets/controls.h"
#include "widgets/forms/form_view.h"
#include "widgets/panels/working_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace sandtable {

CombatPanel::CombatPanel(Game &game, Proposal &proposal, QWidget *parent)
    : QFrame(parent)
    , m_game(game)
    , m_proposal(proposal)
    , m_procedures(new QComboBox)
    , m_form(new FormView)
    , m_notes(makePanelText("dim"))
    , m_working(new WorkingView)
    , m_warnings(makePanelText("warning"))
    , m_status(makePanelText())
    , m_roll(makeButton({}, "primary"))
    , m_typed(new QLineEdit)
{
    setRole(this, "card");
    setRole(m_procedures, "title");
    m_procedures->setObjectName("procedure");
    m_procedures->setAccessibleName(Tr::tr("What to resolve"));
    m_procedures->setMaxVisibleItems(20);
    m_working->setObjectName("working");
    m_warnings->setObjectName("warnings");
    m_status->setObjectName("prompt");
    m_roll->setObjectName("roll");
    m_roll->setMinimumHeight(36);
    m_roll->installEventFilter(this);
    m_typed->setObjectName("typedRoll");
    m_typed->setMinimumHeight(36);
    m_typed->setAlignment(Qt::AlignCenter);
    m_typed->setPlaceholderText(Tr::tr("or type your roll"));
    m_typed->setAccessibleName(Tr::tr("Real dice"));
    m_typed->setToolTip(Tr::tr(
        "Type what your dice show, and press Enter. With nothing typed, Enter says which die is first."));

    auto *body = new QWidget;
    auto *bodyLayout = new QVBoxLayout(body);
    bodyLayout->setContentsMargins(12, 2, 12, 0);
    for (QWidget *part : std::initializer_list<QWidget *>{m_form, m_notes, m_working})
        bodyLayout->addWidget(part);
    bodyLayout->addStretch();
    auto *head = new QVBoxLayout;
    head->setContentsMargins(12, 10, 12, 0);
    head->addWidget(m_procedures);
    auto *dice = new QHBoxLayout;
    dice->addWidget(m_roll, 1);
    dice->addWidget(m_typed, 1);
    auto *foot = new QVBoxLayout;
    foot->setContentsMargins(12, 0, 12, 12);
    foot->addWidget(m_warnings);
    foot->addWidget(m_status);
    foot->addLayout(dice);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(head);
    layout->addWidget(makeScroller(body), 1);
    layout->addLayout(foot);

    // One gesture can change the proposal several times.
    m_refreshSoon.setSingleShot(true);
    connect(&m_refreshSoon, &QTimer::timeout, this, &CombatPanel::refresh);
    connect(&proposal, &Proposal::changed, &m_refreshSoon, qOverload<>(&QTimer::start));
    connect(&proposal, &Proposal::resolved, m_typed, &QLineEdit::clear);
    connect(&game, &Game::selectionChanged, m_typed, &QLineEdit::clear);
    connect(m_form, &FormView::edited, &proposal, &Proposal::setInput);
    connect(m_roll, &QPushButton::clicked, this, [this] {
        m_typed->clear();
        m_proposal.roll();
    });
    connect(m_typed, &QLineEdit::returnPressed, this, &CombatPanel::submitTyped);
    connect(m_procedures, &QComboBox::activated, this, [this] {
        m_proposal.choose(*m_game.rulebook().procedure(m_procedures->currentData().toString()));
    });
    refresh();
}

/// The second half of a double click would resolve whatever the panel proposes next.
bool CombatPanel::eventFilter(QObject * /*watched*/, QEvent *event)
{
    return event->type() == QEvent::MouseButtonDblClick;
}

void CombatPanel::submitTyped()
{
    m_proposal.type(m_typed->text());
    if (m_proposal.status() || m_proposal.status().error().kind == Error::Kind::RollWanted)
        m_typed->clear();
    else
        m_typed->selectAll();
}

void CombatPanel::listProcedures()
{
    const Situation situation = m_game.situation();
    m_procedures->clear();
    for (const Procedure &procedure : m_game.rulebook().procedures()) {
        if (procedure.fit(situation) > 0)
            m_procedures->addItem(procedure.name, procedure.id);
    }
    m_procedures->setCurrentIndex(m_procedures->findData(m_proposal.procedure().id));
}

void CombatPanel::refresh()
{
    const Result<Preparation> &result = m_proposal.preparation();
    const Preparation preparation =
        result ? *result : Preparation{.verb = Tr::tr("Roll"), .notes = {result.error().message}};
    const Status &status = m_proposal.status();
    const bool asking = !status && status.error().kind == Error::Kind::RollWanted;
    listProcedures();
    m_form->setFields(m_proposal.fields());
    showText(m_notes, preparation.notes.join(u'\n'));
    m_working->setSections(preparation.sections);
    showText(m_warnings, preparation.warnings.mid(0, 4).join(u'\n'));
    setRole(m_status, asking ? "strong" : "error");
    showText(m_status, asking ? Tr::tr("Next: %1").arg(status.error().message) : status.error().message);
    m_roll->setText(asking ? Tr::tr("Roll the rest") : plainCaption(preparation.verb));
    m_roll->setToolTip(plainTip(preparation.title));
    m_roll->setEnabled(static_cast<bool>(result));
    m_typed->setVisible(result && preparation.rolls);
}

} // namespace sandtable
