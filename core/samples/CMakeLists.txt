hexwright_library(samples USES hexwright::model PRIVATE hexwright::catalog hexwright::formats)

set(scenarios "${PROJECT_SOURCE_DIR}/scenarios")
file(GLOB_RECURSE sample_files CONFIGURE_DEPENDS "${scenarios}/*.json" "${scenarios}/*.png" "${scenarios}/*.jpg"
    "${scenarios}/*.ttf" "${scenarios}/*.otf")
qt_add_resources(hexwright_samples samples PREFIX /samples BASE "${scenarios}" FILES ${sample_files})
qt_add_resources(hexwright_samples former_layouts PREFIX / FILES former_layouts.json)
