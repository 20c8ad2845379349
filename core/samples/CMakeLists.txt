hexwright_library(samples USES hexwright::model PRIVATE hexwright::formats)

set(scenarios "${PROJECT_SOURCE_DIR}/scenarios")
file(GLOB_RECURSE sample_files CONFIGURE_DEPENDS "${scenarios}/*.json" "${scenarios}/*.txt")
# It has no name but its file's.
set_source_files_properties("${scenarios}/m0.txt" PROPERTIES QT_RESOURCE_ALIAS M0.txt)
qt_add_resources(hexwright_samples samples PREFIX /samples BASE "${scenarios}" FILES ${sample_files})
