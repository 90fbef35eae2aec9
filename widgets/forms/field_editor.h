#pragma once

#include "core/base/form.h"

class QWidget;

namespace sandtable {

/// The control for one field of a form.
struct FieldEditor
{
    QWidget *widget = nullptr;
    std::function<void(const Field &)> show;
};

/// `commit` is called when the user has finished a change, never by show().
FieldEditor makeEditor(const Field &field, const std::function<void(const QString &)> &commit);

} // namespace sandtable
