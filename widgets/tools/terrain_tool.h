#pragma once

#include "widgets/game.h"
#include "widgets/table/tool.h"

namespace sandtable {

/// Draws terrain with a brush, or with none picks, moves and reshapes it.
class TerrainTool : public QObject, public Tool
{
    Q_OBJECT

public:
    explicit TerrainTool(Game &game);

    std::optional<Terrain> brush() const { return m_brush ? std::optional(m_brush->kind) : std::nullopt; }
    void setBrush(std::optional<Terrain> kind);
    /// The brush, or the feature that is picked. Null if there is neither.
    const Feature *subject() const;
    void edit(const Inputs &inputs);
    void removePicked();

    void press(const Pointer &pointer) override;
    void move(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    bool key(int key) override;
    bool isBusy() const override { return m_draft.has_value(); }
    void turn(Angle angle) override;
    void nudge(QPointF offset) override;
    void cancel() override;
    void paint(Canvas &canvas) const override;
    QString hint() const override;

signals:
    void subjectChanged();

private:
    void pick(const Pointer &pointer);
    void trace(Feature &draft, const Pointer &pointer) const;
    void change(const Feature &feature);

    Game &m_game;
    std::optional<Feature> m_brush;
    FeatureId m_picked;
    std::optional<Feature> m_draft; ///< What is being drawn or dragged.
    std::optional<std::size_t> m_corner;
    QPointF m_start;
};

} // namespace sandtable
