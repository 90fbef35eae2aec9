#pragma once

#include "widgets/job.h"
#include "widgets/print/document.h"

#include <QTimer>
#include <QWidget>

namespace sandtable {

/// One sheet of a document: its two sides, or its back showing through its front. It draws on another thread.
class SheetView : public QWidget
{
public:
    explicit SheetView(QWidget *parent = nullptr);

    void showSheet(const Document &document, std::size_t sheet, bool seeThrough);
    void showNothing();
    bool isDrawing() const { return m_job.isRunning() || m_resized.isActive(); }
    const std::vector<QImage> &pictures() const { return m_pictures; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    /// For each of so many pages side by side.
    QSizeF pageRoom(std::size_t pages) const;
    void redraw();

    Document::Sheet m_sheet;
    QSizeF m_size;
    bool m_flipsSideways = true;
    bool m_seeThrough = false;
    std::vector<QImage> m_pictures;
    QStringList m_names;
    QTimer m_resized;
    Job m_job;
};

} // namespace sandtable
