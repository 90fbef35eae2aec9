#pragma once

#include "widgets/paint/counter_painter.h"
#include "widgets/proposal.h"

#include <QScrollArea>
#include <QTimer>

class QLabel;
class QVBoxLayout;

namespace sandtable {

class UnitCard;

/// A card for each unit that is selected, pinned, or about to be attacked.
class UnitsPanel : public QScrollArea
{
    Q_OBJECT

public:
    UnitsPanel(Game &game, Proposal &proposal, QWidget *parent = nullptr);

    /// Unfolds the editor of the first selected unit.
    void editSelected();
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {}; }

signals:
    void menuRequested(QPoint onScreen);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    UnitIds wanted() const;
    void refresh();
    int columnHeight() const;

    Game &m_game;
    Proposal &m_proposal;
    CounterPainter m_painter;
    std::map<UnitId, UnitCard *> m_cards;
    QVBoxLayout *m_layout;
    QLabel *m_note;
    QTimer m_refreshSoon;
};

} // namespace sandtable
