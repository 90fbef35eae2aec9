#include "widgets/panels/unit_card.h"

#include "core/base/tr.h"
#include "core/history/unit_actions.h"
#include "core/model/disclosure.h"
#include "widgets/controls.h"
#include "widgets/forms/form_view.h"
#include "widgets/paint/chart_painter.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace sandtable {

class StrengthBar : public QWidget
{
public:
    StrengthBar() { setFixedHeight(10); }

    void setPercent(int percent)
    {
        m_percent = percent;
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        paintStrengthBar(painter, rect().adjusted(0, 2, 0, -2), m_percent);
    }

private:
    int m_percent = 100;
};

UnitCard::UnitCard(Game &game, UnitId id, CounterPainter &painter)
    : m_game(game)
    , m_id(id)
    , m_painter(painter)
    , m_picture(new QLabel)
    , m_name(makeLabel({}, "heading"))
    , m_summary(makePanelText("dim"))
    , m_state(makePanelText("warning"))
    , m_strength(new StrengthBar)
    , m_pin(makeIconButton("pin", Tr::tr("Keep this panel open")))
    , m_edit(makeIconButton("edit", Tr::tr("Edit")))
    , m_form(new FormView)
{
    setRole(this, "card");
    QToolButton *more = makeIconButton("more", Tr::tr("Actions"));
    m_pin->setCheckable(true);
    m_pin->setObjectName("pin");
    m_edit->setCheckable(true);
    m_edit->setObjectName("edit");
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_form->hide();

    auto *title = new QHBoxLayout;
    title->setSpacing(0);
    title->addWidget(m_name, 1);
    for (QToolButton *button : {m_edit, m_pin, more})
        title->addWidget(button);
    auto *text = new QVBoxLayout;
    text->setSpacing(1);
    text->addLayout(title);
    for (QWidget *part : std::initializer_list<QWidget *>{m_summary, m_state, m_strength})
        text->addWidget(part);
    auto *top = new QHBoxLayout;
    top->addWidget(m_picture, 0, Qt::AlignTop);
    top->addLayout(text, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 10, 8);
    layout->addLayout(top);
    layout->addWidget(m_form);

    connect(m_pin, &QToolButton::toggled, this, &UnitCard::rearranged);
    connect(m_edit, &QToolButton::toggled, this, &UnitCard::rearranged);
    connect(m_form, &FormView::edited, this, &UnitCard::edit);
    connect(more, &QToolButton::clicked, this, [this, more] {
        m_game.select({m_id});
        emit menuRequested(more->mapToGlobal(more->rect().bottomLeft()));
    });
}

bool UnitCard::isPinned() const
{
    return m_pin->isChecked();
}

bool UnitCard::isEditing() const
{
    return m_edit->isChecked();
}

void UnitCard::setEditing(bool editing)
{
    m_edit->setChecked(editing);
}

void UnitCard::mousePressEvent(QMouseEvent * /*event*/)
{
    if (isPinned() && !isEditing())
        m_game.select({m_id});
}

void UnitCard::edit(const QString &key, const QString &value)
{
    m_game.run(editUnit(m_id, {{key, value}}, m_game.rulebook(), m_game.library()));
    refresh();
}

QString UnitCard::stateText(const Unit &unit) const
{
    if (unit.destroyed())
        return Tr::tr("Destroyed");
    if (unit.isGone())
        return unit.departure == Departure::Captured ? Tr::tr("Captured", "of a unit")
                                                     : Tr::tr("Has left the field");
    const Battle &battle = m_game.battle();
    QStringList parts;
    for (const Condition &condition : unit.conditions)
        parts << (condition.lastRound
                      ? Tr::tr("%1 to round %2").arg(condition.name, QString::number(*condition.lastRound))
                      : condition.name);
    const Load load = m_game.rulebook().load(battle, unit);
    if (load.state != Load::State::Normal || battle.stackOf(unit).size() > 1)
        parts << load.text();
    if (unit.activityIn(battle.round()).moved > Length())
        parts << Tr::tr("%1 of move left")
                     .arg(m_game.rulebook().lengthText(
                         battle, std::max(m_game.rulebook().moveLeft(battle, unit), Length())));
    if (unit.level != Level::Ground)
        parts << levelChoices().at(static_cast<std::size_t>(unit.level)).label;
    if (!isSeen(battle, unit))
        parts << (unit.hidden ? Tr::tr("hidden") : Tr::tr("in fog"));
    return parts.join(" · ");
}

void UnitCard::refresh()
{
    const Battle &battle = m_game.battle();
    const Unit *unit = battle.unit(m_id);
    if (!unit)
        return;
    const CounterLook look = lookOf(*unit, battle, m_game.rulebook());
    m_picture->setPixmap(m_painter.thumbnail(look, 66, devicePixelRatio()));
    m_name->setText(unit->name);
    m_summary->setText(m_game.rulebook().summary(battle, *unit).join(u'\n'));
    m_summary->setToolTip(plainTip((unit->notes + u'\n' + unit->creature.notes).trimmed()));
    showText(m_state, stateText(*unit));
    m_strength->setPercent(look.strengthPercent);
    m_form->setVisible(isEditing());
    if (isEditing()) {
        Form form;
        Unit copy = *unit;
        m_game.rulebook().editUnit(form, copy, {battle, m_game.library()});
        m_form->setFields(form.fields());
    }
}

} // namespace sandtable
