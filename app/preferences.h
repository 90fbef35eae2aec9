#pragma once

class QWidget;

namespace sandtable {

void openPreferences(QWidget *parent);

} // namespace sandtable
