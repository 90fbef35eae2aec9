#include "widgets/players/preview.h"

#include "core/base/tr.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace sandtable {

namespace {

class Miniature : public QWidget
{
public:
    explicit Miniature(Projector &projector)
        : m_projector(projector)
    {
        setObjectName("preview");
        setAccessibleName(Tr::tr("What the players see"));
        setFixedHeight(180);
        // A few times a second is enough for a glance, and keeps it out of the cost of a frame.
        m_retake.setSingleShot(true);
        m_retake.setInterval(200);
        connect(&m_retake, &QTimer::timeout, this, &Miniature::retake);
        connect(&projector, &Projector::changed, this, qOverload<>(&QWidget::update));
        connect(&projector.stage(), &Stage::changed, this, &Miniature::retakeSoon);
    }

protected:
    void resizeEvent(QResizeEvent * /*event*/) override { retakeSoon(); }
    void showEvent(QShowEvent * /*event*/) override { retakeSoon(); }

    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), Qt::black);
        const QSize room = size() - m_picture.deviceIndependentSize().toSize();
        const bool black = m_projector.window().isBlackedOut();
        painter.setOpacity(black ? 0.22 : 1);
        painter.drawImage(room.width() / 2, room.height() / 2, m_picture);
        painter.setOpacity(1);
        painter.setPen(Qt::white);
        painter.setFont(theme::font(16, QFont::Bold));
        if (black)
            painter.drawText(rect(), Qt::AlignCenter, Tr::tr("Blacked out"));
    }

private:
    void retakeSoon()
    {
        if (isVisible() && !m_retake.isActive())
            m_retake.start();
    }

    void retake()
    {
        Stage &stage = m_projector.stage();
        if (const QSize pixels = stage.canvas() * stage.pixelRatio(); m_frame.size() != pixels)
            m_frame = QImage(pixels, QImage::Format_RGB32);
        m_frame.setDevicePixelRatio(stage.pixelRatio());
        {
            QPainter painter(&m_frame);
            stage.paint(painter);
        }
        m_picture =
            m_frame.scaled(size() * devicePixelRatio(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        m_picture.setDevicePixelRatio(devicePixelRatio());
        update();
    }

    Projector &m_projector;
    QTimer m_retake;
    QImage m_frame;
    QImage m_picture;
};

} // namespace

Preview::Preview(Projector &projector, QWidget *parent)
    : QWidget(parent)
    , m_projector(projector)
    , m_status(makeParagraph({}, "dim"))
    , m_freeze(makeIconButton("freeze", Tr::tr("Freeze their picture (Z)")))
    , m_blackOut(makeIconButton("black-out", Tr::tr("Black out their picture (B)")))
{
    m_status->setObjectName("projectorStatus");
    auto *row = new QHBoxLayout;
    row->setContentsMargins(8, 4, 4, 4);
    row->addWidget(m_status, 1);
    for (QToolButton *button : {m_freeze, m_blackOut}) {
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    }
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(row);
    layout->addWidget(new Miniature(projector));

    connect(m_freeze, &QToolButton::clicked, &projector, &Projector::setFrozen);
    connect(m_blackOut, &QToolButton::clicked, &projector, &Projector::setBlackedOut);
    connect(&projector, &Projector::changed, this, &Preview::refresh);
    refresh();
}

QString Preview::status() const
{
    if (m_projector.screens().isWaitingForScreen())
        return Tr::tr("Their screen is unplugged");
    if (m_projector.window().isBlackedOut())
        return Tr::tr("Blacked out");
    if (m_projector.isFrozen())
        return Tr::tr("Frozen");
    return m_projector.isFollowingSuspended() ? Tr::tr("Not following you: press 0") : QString();
}

void Preview::refresh()
{
    const QString amiss = status();
    const QString usual =
        m_projector.screens().isOn() ? Tr::tr("The players see") : Tr::tr("The players would see");
    m_status->setText(amiss.isEmpty() ? usual : amiss);
    setRole(m_status, amiss.isEmpty() ? "dim" : "warning");
    m_freeze->setChecked(m_projector.isFrozen());
    m_blackOut->setChecked(m_projector.window().isBlackedOut());
    setVisible(m_projector.isLive());
}

} // namespace sandtable
