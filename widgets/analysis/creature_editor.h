#pragma once

#include "widgets/game.h"

#include <QWidget>

class QLabel;

namespace sandtable {

class FormView;
class WorkingView;

/// One creature: its ratings, its fair fights, and its whole record to edit.
class CreatureEditor : public QWidget
{
    Q_OBJECT

public:
    explicit CreatureEditor(Game &game, QWidget *parent = nullptr);

    const QString &shownName() const { return m_name; }
    void showCreature(const QString &name);

signals:
    /// It may have another name now.
    void edited(const QString &name);

private:
    void refresh();
    void showRatings();
    void edit(const QString &key, const QString &value);

    Game &m_game;
    QString m_name;
    QLabel *m_block;
    QLabel *m_problems;
    WorkingView *m_working;
    FormView *m_form;
};

} // namespace sandtable
