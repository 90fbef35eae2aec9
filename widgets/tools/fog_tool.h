#pragma once

#include "core/history/fog_actions.h"
#include "widgets/game.h"
#include "widgets/table/tool.h"

namespace sandtable {

/// Lifts fog or lays it. The players see nothing of a stroke until it is let go.
class FogTool : public Tool
{
public:
    explicit FogTool(Game &game)
        : m_game(game)
    {}

    /// True if a setting was given.
    bool edit(Form &form);

    void press(const Pointer &pointer) override;
    void move(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void leave() override { m_pointer.reset(); }
    bool key(int key) override;
    bool isBusy() const override { return !m_stroke.empty(); }
    void cancel() override { m_stroke.clear(); }
    void paint(Canvas &canvas) const override;
    QString hint() const override;

private:
    enum class Shape { Brush, Rectangle, Freehand };

    Fogging fogging() const;
    Curve points() const;

    Game &m_game;
    Fogging m_fogging = Fogging::Reveal;
    Shape m_shape = Shape::Brush;
    Length m_width = inches(3);
    Curve m_stroke;
    std::optional<Pointer> m_pointer;
};

} // namespace sandtable
