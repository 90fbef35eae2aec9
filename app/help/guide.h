#pragma once

#include "widgets/panels/notice_bar.h"
#include "widgets/proposal.h"

namespace sandtable {

/// Leads a new DM through the first round of the d20 example. Each lesson ends when it has been done.
class Guide : public NoticeBar
{
public:
    Guide(Game &game, Proposal &proposal);

    /// The example must have just been opened.
    void begin();

private:
    struct Lesson
    {
        QString text;
        std::function<bool()> isLearnt;
    };

    void follow();
    void teach(std::size_t lesson);

    Game &m_game;

    std::vector<Lesson> m_lessons;
    std::size_t m_lesson = 0;
};

} // namespace sandtable
