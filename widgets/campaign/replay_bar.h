#pragma once

#include "widgets/game.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSlider;

namespace sandtable {

class ButtonRow;

/// The timeline of the open battle. It shows while a replay is running.
class ReplayBar : public QWidget
{
    Q_OBJECT

public:
    explicit ReplayBar(Game &game, QWidget *parent = nullptr);

private:
    void addTransport();
    void addMarks();
    std::size_t position() const;
    std::size_t length() const;
    /// By hand, which stops any playing.
    void goTo(std::size_t step);
    void skipRound(bool forwards);
    void setPlaying(bool playing);
    void advance();
    void refresh();

    Game &m_game;
    ButtonRow *m_transport;
    ButtonRow *m_marks;
    QSlider *m_slider;
    QLabel *m_place;
    QComboBox *m_bookmarks;
    QPushButton *m_play = nullptr;
    QTimer m_beat;
};

} // namespace sandtable
