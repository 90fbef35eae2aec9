#pragma once

class QWidget;

namespace sandtable {

/// The Book of War's table of d6 targets, worked out afresh for the DM's own figures.
void openConversionDialog(QWidget *parent);

} // namespace sandtable
