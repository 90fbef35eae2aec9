#include "widgets/campaign/aftermath_dialog.h"

#include "core/base/tr.h"
#include "core/history/aftermath_deeds.h"
#include "core/history/battle_actions.h"
#include "core/history/enlistment.h"
#include "core/view/losses.h"
#include "widgets/campaign/survivors_table.h"
#include "widgets/controls.h"

#include <QApplication>
#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace sandtable {

namespace {

class AftermathDialog : public QDialog
{
public:
    AftermathDialog(Game &game, const Outcome &outcome, QWidget *parent);

    void done(int result) override;

private:
    void addChoices(QVBoxLayout &layout);
    void showExperience();

    Game &m_game;
    SurvivorsTable *m_table;
    QLabel *m_experience;
    QLabel *m_error;
    Acceptance m_acceptance;
};

AftermathDialog::AftermathDialog(Game &game, const Outcome &outcome, QWidget *parent)
    : QDialog(parent)
    , m_game(game)
    , m_table(new SurvivorsTable(game.battle(), outcome))
    , m_experience(makeParagraph({}, "strong"))
    , m_error(makeParagraph({}, "error"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Aftermath"));
    resize(860, 680);
    auto *buttons = new QDialogButtonBox;
    QPushButton *carry =
        buttons->addButton(Tr::tr("Accept and Carry the Losses"), QDialogButtonBox::AcceptRole);
    carry->setObjectName("accept");
    carry->setDefault(true);
    buttons
        ->addButton(game.campaign().chapter().accepted ? Tr::tr("Cancel") : Tr::tr("Decide Later"),
                    QDialogButtonBox::RejectRole)
        ->setAutoDefault(false);
    QPushButton *fightOn = buttons->addButton(Tr::tr("Fight On"), QDialogButtonBox::ResetRole);
    fightOn->setAutoDefault(false);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(makeParagraph(verdictText(game.battle()), "heading"));
    layout->addWidget(makeParagraph(game.campaign().chapter().accepted
                                        ? Tr::tr("This battle’s losses have been carried. Accepting again "
                                                 "replaces them, and counts nothing twice.")
                                        : Tr::tr("Click an underlined figure to change it. Health is a share "
                                                 "of what they began this battle with."),
                                    "dim"));
    layout->addWidget(m_table, 1);
    layout->addWidget(m_experience);
    addChoices(*layout);
    layout->addWidget(m_error);
    layout->addWidget(buttons);
    m_error->hide();
    carry->setFocus();
    m_experience->setObjectName("experience");
    m_experience->setTextInteractionFlags(Qt::TextSelectableByMouse);
    game.ratings().want(rating::kindsIn(game.battle()));
    showExperience();

    connect(&game.ratings(), &Ratings::rated, this, &AftermathDialog::showExperience);
    connect(m_table, &QTreeWidget::itemChanged, this, &AftermathDialog::showExperience, Qt::QueuedConnection);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(fightOn, &QPushButton::clicked, this, [this] {
        m_game.run(reopenBattle());
        QDialog::done(Rejected);
    });
}

void AftermathDialog::showExperience()
{
    QStringList lines;
    for (const auto &[id, spoils] :
         rating::spoilsBySide(m_game.battle(), m_table->outcome(), m_game.ratings().lookUp()))
        lines << Tr::tr("%1 earns %2 XP by EHD, or %3 by Monstermark.")
                     .arg(m_game.battle().side(id)->name,
                          (spoils.guessed ? "≈" : "") + QLocale().toString(100 * spoils.ehd, 'f', 0),
                          QLocale().toString(10 * spoils.monstermark, 'f', 0));
    showText(m_experience, lines.join(u'\n'));
}

void AftermathDialog::addChoices(QVBoxLayout &layout)
{
    const Ledger &ledger = m_game.ledger();
    const RollCall call(ledger, m_game.campaign().chapter().origin);
    std::set<SideId> withStrangers;
    for (const auto &[id, unit] : m_game.battle().units()) {
        if (!call.troopOf(*unit) && !unit->destroyed())
            withStrangers.insert(unit->side);
    }
    for (const SideId id : withStrangers) {
        const QString name = m_game.battle().side(id)->name;
        const bool known = named(ledger.armies, name) != nullptr;
        auto *keep =
            new QCheckBox(plainCaption((known ? Tr::tr("Add the other survivors of %1 to its standing army")
                                              : Tr::tr("Keep %1 as a standing army"))
                                           .arg(name)));
        connect(keep, &QCheckBox::toggled, this, [this, id](bool on) {
            if (on)
                m_acceptance.enlisting.insert(id);
            else
                m_acceptance.enlisting.erase(id);
        });
        keep->setChecked(ledger.armies.empty() || (known && rivalTelling(m_game.campaign())));
        layout.addWidget(keep);
    }
    if (const std::optional<QString> rival = rivalTelling(m_game.campaign())) {
        layout.addWidget(makeParagraph(
            Tr::tr("This battle and %1 are copies of one fight, so these losses will replace those.")
                .arg(*rival),
            "warning"));
        auto *further = new QCheckBox(Tr::tr("No, it is a further fight: count both"));
        connect(further, &QCheckBox::toggled, this, [this](bool on) { m_acceptance.furtherFight = on; });
        layout.addWidget(further);
        further->setHidden(m_game.campaign().chapter().sharesLosses);
    }
}

/// Corrections are kept for later, unless they would then differ from what has been carried.
void AftermathDialog::done(int result)
{
    // Taking the focus commits whatever is still being typed.
    setFocus();
    const bool keep = result == Accepted || !m_game.campaign().chapter().accepted;
    Status status = keep ? m_game.attempt(amendAftermath(m_table->outcome())) : Status();
    if (status && result == Accepted)
        status = m_game.attempt(acceptAftermath(m_acceptance));
    showText(m_error, status.error().message);
    if (status || result != Accepted)
        QDialog::done(result);
}

} // namespace

void openAftermathDialog(Game &game, QWidget *parent)
{
    // Its own corrections change the outcome too.
    if (dynamic_cast<AftermathDialog *>(QApplication::activeModalWidget()))
        return;
    game.endReplay();
    if (const std::optional<Outcome> &outcome = game.battle().progress().outcome)
        (new AftermathDialog(game, *outcome, parent))->open();
}

} // namespace sandtable
