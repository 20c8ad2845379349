// The tools in the order of the strip, for whoever defines HEXWRIGHT_TOOL(function, key) and includes this.

HEXWRIGHT_TOOL(makeSelectTool, "R")
HEXWRIGHT_TOOL(makeBrushTool, "B")
HEXWRIGHT_TOOL(makeFillTool, "F")
HEXWRIGHT_TOOL(makeEraserTool, "E")
HEXWRIGHT_TOOL(makeStampTool, "V")
HEXWRIGHT_TOOL(makeStartTool, "S")
HEXWRIGHT_TOOL(makeBreederTool, "N")
HEXWRIGHT_TOOL(makeSynthesizerTool, "Y")
HEXWRIGHT_TOOL(makeSpawnTool, "P")
HEXWRIGHT_TOOL(makeUnitTool, "U")
HEXWRIGHT_TOOL(makeLaneTool, "L")
HEXWRIGHT_TOOL(makeAreaTool, "A")
HEXWRIGHT_TOOL(makeRulerTool, "M")

#undef HEXWRIGHT_TOOL
