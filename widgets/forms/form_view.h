#pragma once

#include "widgets/forms/field_editor.h"

#include <QWidget>

#include <set>

class QLabel;

namespace sandtable {

/// Shows any form. Each control's object name is its field's key. Sections fold, and start folded.
class FormView : public QWidget
{
    Q_OBJECT

public:
    explicit FormView(QWidget *parent = nullptr);

    /// Controls that are still wanted are kept, and so is the focus.
    void setFields(const std::deque<Field> &fields);
    void focusFirst();

signals:
    void edited(const QString &key, const QString &value);

private:
    struct Row
    {
        Field::Kind kind;
        FieldEditor editor;
        QLabel *label = nullptr;
    };

    void refresh();
    std::vector<Field> visibleFields() const;
    void arrange(const std::vector<Field> &fields);
    Row makeRow(const Field &field);
    Row makeHeading(int section);

    std::deque<Field> m_fields;
    std::set<int> m_openSections;
    QStringList m_order;
    std::map<QString, Row> m_rows;
};

} // namespace sandtable
