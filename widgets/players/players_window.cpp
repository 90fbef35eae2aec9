#include "widgets/players/players_window.h"

#include "core/base/tr.h"
#include "widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScreen>

namespace sandtable {

namespace {

constexpr int framesASecond = 30; // Enough to watch, and it leaves every other frame to the DM's window.

void paintPattern(QPainter &painter, QSizeF size, double inch)
{
    const QRectF frame({}, size);
    const QPointF middle = frame.center();
    painter.fillRect(frame, theme::surround);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::dimText.darker(), 1));
    const int reach = qCeil(std::max(size.width(), size.height()) / inch / 2);
    for (int i = -reach; i <= reach; ++i) {
        painter.drawLine(QLineF(middle.x() + (i * inch), 0, middle.x() + (i * inch), size.height()));
        painter.drawLine(QLineF(0, middle.y() + (i * inch), size.width(), middle.y() + (i * inch)));
    }
    painter.setPen(QPen(Qt::white, 6));
    painter.drawRect(frame.adjusted(3, 3, -3, -3));
    const double half = inch * PlayersWindow::barLength / 2;
    painter.setPen(QPen(Qt::white, 2));
    painter.drawEllipse(middle, half, half);
    for (int i = 0; i < PlayersWindow::barLength; ++i)
        painter.fillRect(QRectF(middle.x() - half + (i * inch), middle.y() - (inch / 4), inch, inch / 2),
                         i % 2 == 0 ? theme::caution : Qt::white);
    painter.setFont(theme::font(qRound(inch / 2), QFont::Bold));
    painter.drawText(QRectF(0, middle.y() - (inch * 1.3), size.width(), inch), Qt::AlignCenter,
                     Tr::tr("6″ · 15.24 cm"));
}

void paintBent(QPainter &painter, const QImage &frame, const Optics &optics, QSize window)
{
    if (optics.corners != Optics::square) {
        painter.fillRect(QRect({}, window), Qt::black);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
    }
    painter.setTransform(optics.toWindow(window));
    painter.drawImage(0, 0, frame);
}

} // namespace

PlayersWindow::PlayersWindow(Stage &stage)
    : m_stage(stage)
{
    setObjectName("playersWindow");
    setWindowTitle(Tr::tr("Sandtable: Players"));
    setWindowIcon(QIcon(":/icons/sandtable.svg"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_ShowWithoutActivating);
    setAttribute(Qt::WA_QuitOnClose, false);
    setMinimumSize(320, 200);
    resize(1280, 720);
    m_pause.setSingleShot(true);
    m_pause.setTimerType(Qt::PreciseTimer);
    m_pause.setInterval(1000 / framesASecond);
    connect(&m_pause, &QTimer::timeout, this, &PlayersWindow::endPause);
    connect(&stage, &Stage::changed, this, &PlayersWindow::requestFrame);
}

void PlayersWindow::requestFrame()
{
    m_frameWanted = m_pause.isActive();
    if (m_frameWanted || m_blackedOut)
        return;
    m_pause.start();
    redrawNow();
}

/// Bending costs many times what drawing does, so in a run of frames it is done on another thread.
void PlayersWindow::endPause()
{
    if (!m_frameWanted)
        return;
    if (m_blackedOut || !isVisible() || m_optics.toWindow(size()).isIdentity()) {
        requestFrame();
        return;
    }
    m_pause.start();
    m_frameWanted = m_bending.isRunning();
    if (m_frameWanted)
        return;
    m_bending.start(
        {},
        [frame = uprightFrame(), optics = m_optics, window = size()](const Ticker &) {
            QImage bent(window * frame.devicePixelRatio(), QImage::Format_RGB32);
            bent.setDevicePixelRatio(frame.devicePixelRatio());
            QPainter painter(&bent);
            paintBent(painter, frame, optics, window);
            painter.end();
            return bent;
        },
        [this](QImage bent) {
            m_bent = std::move(bent);
            update();
        });
}

void PlayersWindow::redrawNow()
{
    m_bending.cancel();
    m_bent = {};
    update();
}

void PlayersWindow::setOptics(const Optics &optics)
{
    m_optics = optics;
    emit reshaped();
    redrawNow();
}

double PlayersWindow::truePixelsPerInch() const
{
    return m_optics.pixelsPerInch > 0
        ? m_optics.pixelsPerInch / devicePixelRatio()
        : std::clamp(screen()->physicalDotsPerInch(), 20.0, (height() / 7.0) + 20);
}

void PlayersWindow::setBlackedOut(bool blackedOut)
{
    m_blackedOut = blackedOut;
    redrawNow();
}

void PlayersWindow::setShowsPattern(bool shows)
{
    m_showsPattern = shows;
    redrawNow();
}

bool PlayersWindow::event(QEvent *event)
{
    const auto *key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event) : nullptr;
    if (event->type() == QEvent::Close || (key && key->key() == Qt::Key_Escape))
        emit closedByHand();
    else if (event->type() == QEvent::Resize || event->type() == QEvent::ScreenChangeInternal)
        emit reshaped();
    return QWidget::event(event);
}

void PlayersWindow::paintCanvas(QPainter &painter)
{
    if (m_showsPattern)
        paintPattern(painter, m_stage.canvas(), truePixelsPerInch());
    else
        m_stage.paint(painter);
}

const QImage &PlayersWindow::uprightFrame()
{
    if (const QSize pixels = m_stage.canvas() * devicePixelRatio(); m_frame.size() != pixels)
        m_frame = QImage(pixels, QImage::Format_RGB32);
    m_frame.setDevicePixelRatio(devicePixelRatio());
    QPainter painter(&m_frame);
    paintCanvas(painter);
    return m_frame;
}

void PlayersWindow::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const QImage bent = std::exchange(m_bent, {});
    if (m_blackedOut && !m_showsPattern)
        painter.fillRect(rect(), Qt::black);
    else if (bent.size() == size() * devicePixelRatio())
        painter.drawImage(0, 0, bent);
    else if (m_optics.toWindow(size()).isIdentity())
        paintCanvas(painter);
    else
        paintBent(painter, uprightFrame(), m_optics, size());
}

} // namespace sandtable
