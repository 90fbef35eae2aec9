#pragma once

#include "widgets/game.h"
#include "widgets/paint/counter_painter.h"

#include <QFrame>

class QLabel;
class QToolButton;

namespace sandtable {

class FormView;
class StrengthBar;

/// One unit at a glance, with an editor for all of it that folds out.
class UnitCard : public QFrame
{
    Q_OBJECT

public:
    UnitCard(Game &game, UnitId id, CounterPainter &painter);

    bool isPinned() const;
    bool isEditing() const;
    void setEditing(bool editing);
    /// A new card costs more than a frame allows, so one that is done with turns to another unit.
    void setUnit(UnitId id) { m_id = id; }
    void refresh();

signals:
    /// It was pinned, unpinned, folded or unfolded.
    void rearranged();
    void menuRequested(QPoint onScreen);

protected:
    void mousePressEvent(QMouseEvent *event) override;

private:
    void edit(const QString &key, const QString &value);
    QString stateText(const Unit &unit) const;

    Game &m_game;
    UnitId m_id;
    CounterPainter &m_painter;
    QLabel *m_picture;
    QLabel *m_name;
    QLabel *m_summary;
    QLabel *m_state;
    StrengthBar *m_strength;
    QToolButton *m_pin;
    QToolButton *m_edit;
    FormView *m_form;
};

} // namespace sandtable
