#include "widgets/panels/terrain_panel.h"

#include "core/base/tr.h"
#include "widgets/controls.h"
#include "widgets/dialogs/battle_dialogs.h"
#include "widgets/forms/form_view.h"
#include "widgets/paint/terrain_painter.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>

namespace sandtable {

namespace {

/// A scrap of ground with that terrain on it.
QIcon sampleOf(Terrain kind, Sprites &sprites)
{
    constexpr int side = 56;
    Feature feature = makeFeature(kind);
    feature.text = "Ab";
    feature.points = {positionAt({0.8, 0.8})};
    if (footprintOf(kind) == Footprint::Line)
        feature.points = {positionAt({-0.3, 1.3}), positionAt({0.7, 0.5}), positionAt({1.9, 0.6})};
    if (kind == Terrain::Gate)
        feature.points = {positionAt({0.2, 0.8}), positionAt({1.4, 0.8})};
    if (footprintOf(kind) == Footprint::Patch)
        feature.points = {positionAt({-0.1, -0.1}), positionAt({1.7, -0.1}), positionAt({1.7, 1.7}),
                          positionAt({-0.1, 1.7})};
    QImage image(side, side, QImage::Format_RGB32);
    image.fill(theme::ground);
    QPainter painter(&image);
    Canvas canvas(painter, sprites, QTransform::fromScale(side / 1.6, side / 1.6), image.rect());
    paintLandform(canvas, Landform(feature, {}), {});
    return {QPixmap::fromImage(image)};
}

} // namespace

TerrainPanel::TerrainPanel(Game &game, TerrainTool &tool, QMenu *pictureMenu, QWidget *parent)
    : QWidget(parent)
    , m_game(game)
    , m_tool(tool)
    , m_brushes(new QListWidget)
    , m_subject(makeLabel({}, "strong"))
    , m_form(new FormView)
{
    m_brushes->setObjectName("brushes");
    m_brushes->setAccessibleName(Tr::tr("Terrain"));
    m_brushes->setIconSize({26, 26});
    m_brushes->setViewMode(QListView::ListMode);
    m_brushes->setFlow(QListView::LeftToRight);
    m_brushes->setWrapping(true);
    m_brushes->setResizeMode(QListView::Adjust);
    m_brushes->setGridSize({155, 34});
    m_brushes->addItem(new QListWidgetItem(theme::icon("select"), Tr::tr("Pick and change")));
    Sprites sprites;
    for (const Choice &kind : terrainChoices())
        m_brushes->addItem(
            new QListWidgetItem(sampleOf(static_cast<Terrain>(m_brushes->count() - 1), sprites), kind.label));
    QPushButton *generate = makeButton(Tr::tr("Generate a Battlefield…"));
    generate->setObjectName("generate");
    QPushButton *picture = makeButton(Tr::tr("Map Picture"));
    picture->setMenu(pictureMenu);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(m_brushes, 1);
    layout->addWidget(m_subject);
    layout->addWidget(m_form);
    layout->addWidget(generate);
    layout->addWidget(picture);

    const auto choose = [this](QListWidgetItem *item) {
        const int row = m_brushes->row(item);
        emit toolWanted();
        m_tool.setBrush(row == 0 ? std::nullopt : std::optional(static_cast<Terrain>(row - 1)));
    };
    connect(m_brushes, &QListWidget::itemClicked, this, choose);
    connect(m_brushes, &QListWidget::itemActivated, this, choose);
    connect(m_form, &FormView::edited, this,
            [this](const QString &key, const QString &value) { m_tool.edit({{key, value}}); });
    connect(generate, &QPushButton::clicked, this, [this] { openGeneratorDialog(m_game, this); });
    connect(&tool, &TerrainTool::subjectChanged, this, &TerrainPanel::refresh);
    refresh();
}

void TerrainPanel::refresh()
{
    const std::optional<Terrain> brush = m_tool.brush();
    m_brushes->setCurrentRow(brush ? static_cast<int>(*brush) + 1 : 0);
    Form form;
    if (const Feature *subject = m_tool.subject()) {
        Feature copy = *subject;
        editFeature(form, copy, m_game.battle().scale());
    }
    showText(m_subject, form.fields().empty() ? QString() : nameOf(m_tool.subject()->kind));
    m_form->setFields(form.fields());
}

} // namespace sandtable
