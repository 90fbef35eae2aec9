#pragma once

#include "widgets/job.h"
#include "widgets/print/document.h"

#include <QPrinter>

namespace sandtable {

/// Takes a request to a printer or to files, away from the interface thread, and asks what has to be asked.
class PrintRun : public QObject
{
    Q_OBJECT

public:
    PrintRun(std::shared_ptr<const PrintSource> source, SharedPyramid picture, QWidget *dialog);

    Job &job() { return m_job; }
    /// Through the system's dialog, which starts with that printer.
    void print(const PrintRequest &request, const QString &printerName);
    /// To a printer that has been set up, and perhaps changed since.
    void printOn(const std::shared_ptr<QPrinter> &printer, PrintRequest request);
    void save(const PrintRequest &request);

signals:
    void finished(const QString &message);
    void failed(const QString &reason);

private:
    void composeThen(const PrintRequest &request, const std::function<void(const Document &)> &next);
    void send(const std::shared_ptr<QPrinter> &printer, std::vector<Document::Page> pages,
              const std::function<void()> &next);
    bool agrees(const QString &text, const QString &go);

    std::shared_ptr<const PrintSource> m_source;
    SharedPyramid m_picture;
    QWidget *m_dialog;
    Job m_job;
};

} // namespace sandtable
