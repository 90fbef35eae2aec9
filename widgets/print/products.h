#pragma once

#include "widgets/print/document.h"

namespace sandtable {

/// Each adds its sheets to a document that has its title and page. It is defined in the file named.

Status addCounters(Document &document, const PrintSource &source,
                   const PrintRequest &request); // counter_pages.cpp
Status addAlignment(Document &document); // alignment_pages.cpp
Status addMap(Document &document, const PrintSource &source, const PrintRequest &request,
              SharedPyramid picture); // map_pages.cpp
Status addCutOuts(Document &document, const PrintSource &source,
                  const PrintRequest &request); // cut_out_pages.cpp
Status addTables(Document &document, const PrintSource &source,
                 const PrintRequest &request); // table_pages.cpp
Status addRecords(Document &document, const PrintSource &source,
                  const PrintRequest &request); // record_pages.cpp

Status addReport(Document &document, const PrintSource &source, const PrintRequest &request,
                 const SharedPyramid &picture); // report_pages.cpp

Status addStatBlocks(Document &document, const PrintSource &source,
                     const PrintRequest &request); // bestiary_pages.cpp

} // namespace sandtable
