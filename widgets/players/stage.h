#pragma once

#include "widgets/paint/board_tiles.h"
#include "widgets/players/captions.h"
#include "widgets/players/ping.h"

namespace sandtable {

/// Draws the players' picture. It is given their TableView and their words, and never the battle.
class Stage : public QObject
{
    Q_OBJECT

public:
    /// What the DM has in hand and is showing them.
    struct Props
    {
        Path ruler = {};
        QString reading = {};
        std::optional<AreaView> area = {};
        std::optional<Sketch::Arrow> range = {};

        bool operator==(const Props &) const = default;
    };

    explicit Stage(const TableView &table);

    BoardTiles &board() { return m_board; }
    const Props &props() const { return m_props; }
    const std::vector<Caption> &banner() const { return m_banner; }
    const std::vector<Caption> &log() const { return m_log; }

    /// In logical pixels, and before any turning.
    void setCanvas(QSize size, double pixelRatio);
    QSize canvas() const { return m_canvas; }
    double pixelRatio() const { return m_pixelRatio; }
    /// From table inches to the canvas.
    void look(const QTransform &toPixels);
    QRectF visibleArea() const;

    void setProps(Props props);
    void setHeading(const QString &heading);
    void setLog(std::vector<Caption> lines);
    /// It stays long enough to be read twice.
    void announce(std::vector<Caption> lines);
    /// Those counters slide from there to where they now are.
    void glide(std::map<UnitId, Pose> from);
    void ping(QPointF place) { m_ping.show(place); }
    /// In a glide, a ping or a zoom.
    bool isMoving() const;

    /// The painter must have no transform.
    void paint(QPainter &painter);

signals:
    void changed();

private:
    void paintGliders(Canvas &canvas) const;
    void paintCaptions(QPainter &painter) const;
    void letter();

    const TableView &m_table;
    Sprites m_sprites;
    BoardTiles m_board;
    QSize m_canvas;
    double m_pixelRatio = 1;
    QTransform m_toPixels;
    Props m_props;
    QString m_heading;
    std::vector<Caption> m_banner;
    std::vector<Caption> m_log;
    QImage m_headingImage;
    QImage m_bannerImage;
    QImage m_logImage;
    QTimer m_bannerTime;
    std::map<UnitId, Pose> m_gliders;
    QVariantAnimation m_glide;
    Ping m_ping;
};

} // namespace sandtable
