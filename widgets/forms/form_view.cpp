#include "widgets/forms/form_view.h"

#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace sandtable {

namespace {

/// A section's heading is laid out as a button whose key is this and the section's number.
constexpr QLatin1String headingPrefix("section:");

bool labelsItself(Field::Kind kind)
{
    return kind == Field::Kind::Flag || kind == Field::Kind::Button;
}

/// It is deleted later, because the change may have come from this very control.
void retire(QWidget *control)
{
    if (!control)
        return;
    control->setObjectName({});
    control->blockSignals(true);
    control->hide();
    control->deleteLater();
}

} // namespace

FormView::FormView(QWidget *parent)
    : QWidget(parent)
{}

void FormView::focusFirst()
{
    if (const std::vector<Field> fields = visibleFields(); !fields.empty())
        m_rows.at(fields.front().key).editor.widget->setFocus(Qt::TabFocusReason);
}

void FormView::setFields(const std::deque<Field> &fields)
{
    m_fields = fields;
    refresh();
}

std::vector<Field> FormView::visibleFields() const
{
    QStringList sections = {QString()};
    for (const Field &field : m_fields) {
        if (field.kind != Field::Kind::Hidden && !sections.contains(field.section))
            sections << field.section;
    }
    std::vector<Field> visible;
    for (int section = 0; section < sections.size(); ++section) {
        if (section > 0)
            visible.push_back(
                {Field::Kind::Button, headingPrefix + QString::number(section), sections[section], {}});
        if (section == 0 || m_openSections.contains(section))
            std::ranges::copy_if(m_fields, std::back_inserter(visible), [&](const Field &field) {
                return field.kind != Field::Kind::Hidden && field.section == sections[section];
            });
    }
    return visible;
}

FormView::Row FormView::makeHeading(int section)
{
    auto *button = new QToolButton;
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setCheckable(true);
    setRole(button, "section");
    const auto point = [button](bool open) {
        button->setIcon(theme::icon(open ? "chevron-down" : "next", theme::Ui::DimText));
    };
    button->setChecked(m_openSections.contains(section));
    point(button->isChecked());
    connect(button, &QToolButton::toggled, this, [this, section, point](bool open) {
        if (open)
            m_openSections.insert(section);
        else
            m_openSections.erase(section);
        point(open);
        refresh();
    });
    return {Field::Kind::Button,
            {button, [button](const Field &field) { button->setText(plainCaption(field.label)); }}};
}

FormView::Row FormView::makeRow(const Field &field)
{
    if (field.key.startsWith(headingPrefix))
        return makeHeading(field.key.mid(headingPrefix.size()).toInt());
    Row row{field.kind,
            makeEditor(field, [this, key = field.key](const QString &value) { emit edited(key, value); })};
    row.editor.widget->setMinimumWidth(60);
    if (!labelsItself(field.kind))
        row.label = makeParagraph({}, "dim");
    return row;
}

void FormView::arrange(const std::vector<Field> &fields)
{
    std::map<QString, Row> old = std::exchange(m_rows, {});
    delete layout();
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(5);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    // For the moment it can take the focus, so that its controls join the tab order where it stands.
    setFocusPolicy(Qt::TabFocus);
    QWidget *previous = this;
    bool halfFull = false;
    for (const Field &field : fields) {
        const auto kept = old.find(field.key);
        const bool reuse = kept != old.end() && kept->second.kind == field.kind;
        const Row &row = m_rows[field.key] = reuse ? std::move(old.extract(kept).mapped()) : makeRow(field);
        QWidget *editor = row.editor.widget;
        editor->setObjectName(field.key);
        // Short tick boxes and buttons share a line.
        const bool isHeading = field.key.startsWith(headingPrefix);
        const bool half = labelsItself(field.kind) && !isHeading
            && field.label.size() <= (field.kind == Field::Kind::Flag ? 20 : 12);
        const int line = grid->rowCount() - (half && halfFull ? 1 : 0);
        if (row.label) {
            editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            grid->addWidget(row.label, line, 0);
            grid->addWidget(editor, line, 1);
        } else {
            grid->addWidget(editor, line, half && halfFull ? 1 : 0, 1, half ? 1 : 2);
        }
        halfFull = half && !halfFull;
        setTabOrder(std::exchange(previous, editor), editor);
    }
    setFocusPolicy(Qt::NoFocus);
    for (const auto &[key, row] : old) {
        retire(row.editor.widget);
        retire(row.label);
    }
}

void FormView::refresh()
{
    const std::vector<Field> fields = visibleFields();
    QStringList order;
    for (const Field &field : fields)
        order << field.key + QString::number(static_cast<int>(field.kind));
    if (std::exchange(m_order, order) != order)
        arrange(fields);
    for (const Field &field : fields) {
        const Row &row = m_rows.at(field.key);
        row.editor.show(field);
        row.editor.widget->setAccessibleName(field.label);
        row.editor.widget->setToolTip(plainTip(field.hint));
        if (row.label)
            row.label->setText(field.label);
    }
}

} // namespace sandtable
