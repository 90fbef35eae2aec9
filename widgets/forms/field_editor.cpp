#include "widgets/forms/field_editor.h"

#include "core/base/tr.h"
#include "widgets/controls.h"
#include "widgets/forms/secret_button.h"
#include "widgets/paint/counter_painter.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QWheelEvent>

namespace sandtable {

namespace {

using Commit = std::function<void(const QString &)>;

/// Scrolling a panel must not change the values that pass under the pointer.
template <class Control>
class Steady : public Control
{
public:
    Steady() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent *event) override
    {
        if (this->hasFocus())
            Control::wheelEvent(event);
        else
            event->ignore();
    }
};

class ParagraphEdit : public QPlainTextEdit
{
public:
    explicit ParagraphEdit(Commit commit)
        : m_commit(std::move(commit))
    {
        setTabChangesFocus(true);
        setFixedHeight(64);
    }

protected:
    void focusOutEvent(QFocusEvent *event) override
    {
        QPlainTextEdit::focusOutEvent(event);
        if (!document()->isModified())
            return;
        document()->setModified(false);
        m_commit(toPlainText());
    }

private:
    Commit m_commit;
};

FieldEditor lineEditor(QLineEdit *line, const Commit &commit)
{
    QObject::connect(line, &QLineEdit::editingFinished, line, [line, commit] {
        if (!line->isModified())
            return;
        line->setModified(false);
        commit(line->text());
    });
    return {line, [line](const Field &field) {
                line->setPlaceholderText(field.hint);
                if (!line->isModified() && line->text() != field.value) {
                    line->setText(field.value);
                    line->setCursorPosition(0);
                }
            }};
}

FieldEditor suggestingEditor(const Field &field, const Commit &commit)
{
    auto *box = new Steady<QComboBox>;
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr);
    for (const Choice &choice : field.choices)
        box->addItem(choice.label);
    QObject::connect(box, &QComboBox::textActivated, box, commit);
    return {box, [box, showLine = lineEditor(box->lineEdit(), commit).show](const Field &shown) {
                if (!box->lineEdit()->isModified())
                    box->setCurrentIndex(box->findText(shown.value));
                showLine(shown);
            }};
}

FieldEditor integerEditor(const Commit &commit)
{
    auto *spin = new Steady<QSpinBox>;
    spin->setKeyboardTracking(false);
    QObject::connect(spin, &QSpinBox::valueChanged, spin,
                     [commit](int value) { commit(QString::number(value)); });
    return {spin, [spin](const Field &field) {
                const QSignalBlocker quiet(spin);
                spin->setRange(field.least, field.most);
                spin->setValue(field.value.toInt());
            }};
}

FieldEditor choiceEditor(const Commit &commit)
{
    auto *box = new Steady<QComboBox>;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    box->setMaxVisibleItems(20);
    QObject::connect(box, &QComboBox::activated, box,
                     [box, commit] { commit(box->currentData().toString()); });
    return {box, [box, listed = Choices()](const Field &field) mutable {
                if (std::exchange(listed, field.choices) != field.choices) {
                    box->clear();
                    CounterPainter painter;
                    for (const Choice &choice : field.choices) {
                        const QIcon icon = field.kind == Field::Kind::Emblem
                            ? painter.thumbnail({{}, choice.value, "#4b5360"}, 22, 2)
                            : QIcon();
                        box->addItem(icon, choice.label, choice.value);
                    }
                }
                box->setCurrentIndex(box->findData(field.value));
            }};
}

FieldEditor colourEditor(const Field &field, const Commit &commit)
{
    QPushButton *button = makeButton({});
    auto *menu = new QMenu(button);
    menu->addAction(Tr::tr("Choose…"), button, [button, commit] {
        const QColor colour = QColorDialog::getColor(QColor(button->text()), button->window());
        if (colour.isValid())
            commit(colour.name());
    });
    if (!field.hint.isEmpty())
        menu->addAction(field.hint, button, [commit] { commit({}); });
    button->setMenu(menu);
    return {button, [button](const Field &shown) {
                QPixmap swatch(16, 16);
                swatch.fill(shown.value.isEmpty() ? Qt::transparent : QColor(shown.value));
                button->setIcon(swatch);
                button->setText(shown.value.isEmpty() ? shown.hint : shown.value);
            }};
}

FieldEditor buttonEditor(QAbstractButton *button, const Commit &commit)
{
    QObject::connect(button, &QAbstractButton::clicked, button, [button, commit](bool checked) {
        commit(checked || !button->isCheckable() ? "yes" : "no");
    });
    return {button, [button](const Field &field) {
                button->setText(plainCaption(field.label));
                button->setChecked(field.value == u"yes");
            }};
}

} // namespace

FieldEditor makeEditor(const Field &field, const Commit &commit)
{
    switch (field.kind) {
    case Field::Kind::Paragraph: {
        auto *edit = new ParagraphEdit(commit);
        return {edit, [edit](const Field &shown) {
                    if (!edit->document()->isModified() && edit->toPlainText() != shown.value)
                        edit->setPlainText(shown.value);
                }};
    }
    case Field::Kind::Integer:
        return integerEditor(commit);
    case Field::Kind::Flag:
        return buttonEditor(new QCheckBox, commit);
    case Field::Kind::Button:
        return buttonEditor(makeButton({}), commit);
    case Field::Kind::Choice:
    case Field::Kind::Emblem:
        return choiceEditor(commit);
    case Field::Kind::Secret: {
        auto *button = new SecretButton;
        QObject::connect(button, &SecretButton::picked, button, commit);
        return {button, [button](const Field &shown) { button->present(shown); }};
    }
    case Field::Kind::Colour:
        return colourEditor(field, commit);
    case Field::Kind::Text:
    case Field::Kind::Hidden:
        break;
    }
    return field.choices.empty() ? lineEditor(new QLineEdit, commit) : suggestingEditor(field, commit);
}

} // namespace sandtable
