#pragma once

#include "table/workbook/workbook.h"
#include "table/workbook/zip_archive.h"

namespace hexwright {

// liborcus 0.17.2 reads no cell of a file from openpyxl, drops inline strings, and does not say which sheets are
// hidden. In .ods it throws on nested spans, keeps only a cell's last paragraph, drops booleans, times and repeated
// rows, and can hang on a damaged file.

std::vector<Sheet> readXlsxSheets(ZipArchive& archive);
std::vector<Sheet> readOdsSheets(ZipArchive& archive);

} // namespace hexwright
