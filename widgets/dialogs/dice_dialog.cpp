#include "widgets/dialogs/dice_dialog.h"

#include "core/base/tr.h"
#include "core/history/battle_actions.h"
#include "core/model/forms.h"
#include "widgets/controls.h"
#include "widgets/forms/form_view.h"
#include "widgets/paint/chart_painter.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>

namespace sandtable {

namespace {

constexpr QSize chartSize(560, 170);

QPixmap chartOf(const RealDie &die, double pixelRatio)
{
    QPixmap pixmap(chartSize * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    std::vector<Bar> bars;
    bars.reserve(die.counts.size());
    for (const int count : die.counts)
        bars.push_back(
            {QString::number(bars.size() + 1), static_cast<double>(count), QString::number(count)});
    QPainter painter(&pixmap);
    paintBars(painter, QRectF({}, chartSize), bars);
    return pixmap;
}

} // namespace

DiceDialog::DiceDialog(Game &game, QWidget *parent)
    : QDialog(parent)
    , m_dice(game.battle().progress().realDice)
    , m_chooser(new QComboBox)
    , m_form(new FormView)
    , m_chart(new QLabel)
    , m_verdict(makeParagraph({}, "strong"))
    , m_error(makeParagraph({}, "error"))
{
    setWindowTitle(Tr::tr("Test a Die"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_verdict->setObjectName("verdict");
    m_chooser->setAccessibleName(Tr::tr("Die"));
    QPushButton *add = makeButton(Tr::tr("Add a Die"));
    add->setMenu(new QMenu(add));
    for (const int sides : {4, 6, 8, 10, 12, 20, 100}) {
        add->menu()->addAction(Tr::tr("d%1").arg(sides), this, [this, sides] {
            m_dice.push_back(makeRealDie(sides));
            listDice(static_cast<int>(m_dice.size()) - 1);
        });
    }
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto *top = new QHBoxLayout;
    top->addWidget(m_chooser, 1);
    top->addWidget(add);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 16);
    layout->addLayout(top);
    for (QWidget *part : std::initializer_list<QWidget *>{m_form, m_chart, m_verdict, m_error, buttons})
        layout->addWidget(part);

    connect(m_chooser, &QComboBox::activated, this, [this] { apply({}); });
    connect(m_form, &FormView::edited, this,
            [this](const QString &key, const QString &value) { apply({{key, value}}); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, &game] {
        game.run(setRealDice(m_dice));
        accept();
    });
    if (m_dice.empty())
        m_dice.emplace_back(makeRealDie(20)).inUse = true;
    listDice(0);
}

void DiceDialog::keyPressEvent(QKeyEvent *event)
{
    // Enter belongs to the box in which rolls are typed.
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QDialog::keyPressEvent(event);
}

void DiceDialog::listDice(int chosen)
{
    m_chooser->clear();
    for (const RealDie &die : m_dice)
        m_chooser->addItem(die.name);
    m_chooser->setCurrentIndex(chosen);
    apply({});
}

void DiceDialog::apply(const Inputs &inputs)
{
    const auto index = static_cast<std::size_t>(m_chooser->currentIndex());
    Form edit(inputs);
    editRealDie(edit, m_dice, index);
    showText(m_error, edit.status().error().message);
    Form fresh;
    editRealDie(fresh, m_dice, index);
    m_form->setFields((edit.status() ? fresh : edit).fields());
    m_chooser->setItemText(m_chooser->currentIndex(), m_dice[index].name);
    m_chart->setPixmap(chartOf(m_dice[index], devicePixelRatio()));
    m_verdict->setText(testFairness(m_dice[index]).text());
}

} // namespace sandtable
