#include "formats/wesnoth/terrain_codes.h"

#include "qtbase/text.h"

#include <QRegularExpression>

#include <map>

namespace hexwright::wesnoth {
namespace {

/// How hard a hex is for a unit on foot, the easiest first.
enum class Passability { Open, Slow, Blocked };

/// Codes that are alike to walk on. A base's, or with ^ an overlay's.
struct TerrainFamily {
    std::string_view codes; ///< with a space between them
    std::string_view name;  ///< empty for an overlay that is only for show
    std::string_view color;
    Passability passability = Passability::Open;
    bool addsToBase = false; ///< the harder of the two counts; any other overlay's going stands alone
};

// The codes and their movement aliases are those of data/core/terrain.cfg in The Battle for Wesnoth 1.16.
// Of those with one initial, the plainest comes first.
constexpr auto coreFamilies = std::to_array<TerrainFamily>({
    {"Aa Ai At", "Snow", "#dfe9ee", Passability::Slow},
    {"Ce Cer Cea Co Coa Ch Cha Chr Chw Chs Cv Cvr Cva Cud Cf Cfr Cfa Cd Cdr Cte Cme Cm Ct", "Castle", "#a9a39a"},
    {"Dd Ds Dt", "Sand", "#dcc788"},
    {"Ft", "Forest", "#3f7a45", Passability::Slow},
    {"Gg Gs Gd Gll Gt", "Grass", "#8db360"},
    {"Hh Hhd Hd Ha Ht", "Hills", "#a59a5b", Passability::Slow},
    {"Irs Ias Icr Icn Iwr Ior", "Floor", "#a8825a"},
    {"Ke Ker Ket Kea Ko Koa Kh Kha Khr Khw Khs Kv Kvr Kva Kud Kf Kfr Kfa Kd Kdr Kte Kme Km", "Keep", "#cfc4ae"},
    {"Mm Md Mdd Ms Mt", "Mountains", "#857563", Passability::Slow},
    {"Mv", "Volcano", "#c8502a", Passability::Blocked},
    {"Qxu Qxe Qxua Qt", "Chasm", "#2b2833", Passability::Blocked},
    {"Ql Qlf", "Lava", "#c8502a", Passability::Blocked},
    {"Rb Re Rd Rr Rrc Rp Rra", "Road", "#b9a27e"},
    {"Rt", "Rails", "#3d3a3a", Passability::Blocked},
    {"Ss Sm St", "Swamp", "#5f7f66", Passability::Slow},
    {"Tb Tt", "Mushrooms", "#8f6f96", Passability::Slow},
    {"Uu Uue Ur Urb Urc Ut", "Cave", "#7d7672"},
    {"Uh Uhe", "Rocky cave", "#66605e", Passability::Slow},
    {"Vt", "Village", "#c9855a"},
    {"Ww Wwg Wwt Wwr Wwrg Wwrt Wst Wrt", "Water", "#5a95c9", Passability::Slow},
    {"Wo Wog Wot Wdt", "Deep water", "#2f5c96", Passability::Blocked},
    {"Wwf", "Ford", "#86b4c4"},
    {"Xu Xuc Xue Xuce Xos Xol Xom Xoi Xoc Xoa Xot Xof Xv Xt _off _s _f", "Impassable", "#3d3a3a", Passability::Blocked},

    {R"(^Bw| ^Bw/ ^Bw\ ^Bw|r ^Bw/r ^Bw\r ^Bsb| ^Bsb/ ^Bsb\ ^Bs| ^Bs/ ^Bs\ ^Bh| ^Bh/ ^Bh\ ^Bcx| ^Bcx/ ^Bcx\ )"
     R"(^Bp| ^Bp/ ^Bp\ ^Br| ^Br/ ^Br\)",
     "Bridge", "#9b7647"},
    {"^Cov ^Kov ^Do ^Gvs ^Ii ^Wm ^Efm ^Es ^Esa ^Em ^Emf ^Edp ^Edpp ^Ecf ^Efs ^Eb ^Ebn ^Eff ^Esd ^Ewl ^Ewf ^Edt ^Edb",
     {},
     {},
     Passability::Open,
     true},
    {"^Dc", "Sand", "#dcc788"},
    {"^Dr", "Rubble", "#a59a5b", Passability::Slow, true},
    {"^Eqf", "Fence", "#2b2833", Passability::Blocked},
    {"^Fp ^Fpa ^Fet ^Feta ^Fetd ^Feth ^Ft ^Ftr ^Ftd ^Ftp ^Fts ^Fds ^Fdf ^Fdw ^Fda ^Fms ^Fmf ^Fmw ^Fma", "Forest",
     "#3f7a45", Passability::Slow, true},
    {R"(^Pr| ^Pr/ ^Pr\ ^Pw| ^Pw/ ^Pw\)", "Gate", "#3d3a3a", Passability::Blocked},
    {R"(^Pr|o ^Pr/o ^Pr\o ^Pw|o ^Pw/o ^Pw\o)", {}, {}, Passability::Open, true},
    {"^Qov", "Unwalkable", "#2b2833", Passability::Blocked},
    {"^Tf ^Tfi", "Mushrooms", "#8f6f96", Passability::Slow, true},
    {"^Uf ^Ufi", "Mushrooms", "#8f6f96", Passability::Slow},
    {"^Vh ^Vha ^Vhr ^Vhc ^Vhca ^Vhcr ^Vhh ^Vhha ^Vhhr ^Vht ^Vhs ^Vda ^Vdr ^Vdt ^Vd ^Vc ^Vca ^Vct ^Vo ^Voa ^Ve ^Vea "
     "^Vwm ^Vu ^Vud ^Vl ^Vla ^Vaa",
     "Village", "#c9855a"},
    {"^Vm ^Vov", "Village", "#c9855a", Passability::Open, true},
    {"^Xo ^Xm ^_usr ^_fme ^_s", "Impassable", "#3d3a3a", Passability::Blocked},
});

// Those that the game's own campaigns add, which follow no pattern.
constexpr auto campaignFamilies = std::to_array<TerrainFamily>({
    {"Cyd", "Castle", "#a9a39a"},
    {"Kyd", "Keep", "#cfc4ae"},
    {"Wwgz", "Water", "#5a95c9", Passability::Slow},
    {"Iasy ldS Zld ^focS ^dekS ^pooS ^Zfoc ^Zdek ^Zpoo ^Yl", "Floor", "#a8825a"},
    {"^Wyc", "Ship", "#c9855a", Passability::Slow},
    {"^EafS ^FnbS ^hulS ^ralS ^WebS ^Fync ^Fnzb ^Zhul ^Zral ^Wyb", "Unwalkable", "#2b2833", Passability::Blocked},
    {"ldeS VdS Zlde Vyd ^GtcS ^VdoS ^VdhS ^Gytc ^Vydo ^Vydh", "Impassable", "#3d3a3a", Passability::Blocked},
    {"^GrvS ^NohS ^CruS ^PsgS ^GtoS ^FntS ^rigS ^pieS ^rlpS ^Gryv ^Nhyr ^Crys ^Pysg ^Gyto ^Fnzt ^Zrig ^Zpie ^Zrlp",
     {},
     {},
     Passability::Open,
     true},
});

using CodeTable = std::vector<std::pair<std::string_view, const TerrainFamily*>>;

CodeTable codesOf(std::span<const TerrainFamily> families)
{
    CodeTable table;
    for (const TerrainFamily& family : families) {
        for (std::string_view rest = family.codes; !rest.empty();) {
            table.emplace_back(rest.substr(0, rest.find(' ')), &family);
            rest.remove_prefix(std::min(rest.size(), table.back().first.size() + 1));
        }
    }
    return table;
}

struct LayerMeaning {
    const TerrainFamily* family = nullptr;
    bool known = true;
};

/// An unknown layer is taken for the core one that begins most like it, as add-ons mostly keep to the game's initials.
LayerMeaning meaningOfLayer(std::string_view layer)
{
    static const CodeTable core = codesOf(coreFamilies);
    static const CodeTable campaigns = codesOf(campaignFamilies);
    for (const CodeTable* table : {&core, &campaigns}) {
        if (const auto found = std::ranges::find(*table, layer, &CodeTable::value_type::first); found != table->end())
            return {found->second};
    }
    static constexpr TerrainFamily plain{{}, {}, {}, Passability::Open, true};
    LayerMeaning guess{&plain, false};
    std::ptrdiff_t longest = layer.starts_with('^') ? 1 : 0;
    for (const auto& [code, family] : core) {
        if (const auto shared = std::ranges::mismatch(layer, code).in1 - layer.begin(); shared > longest) {
            longest = shared;
            guess.family = family;
        }
    }
    return guess;
}

std::pair<LayerMeaning, LayerMeaning> layersOf(std::string_view code)
{
    const std::size_t caret = std::min(code.find('^'), code.size());
    const LayerMeaning base = meaningOfLayer(code.substr(0, caret));
    return {base, code.size() - caret > 1 ? meaningOfLayer(code.substr(caret)) : base};
}

} // namespace

bool isTerrainCode(std::string_view text)
{
    // The game takes any four letters or signs for a layer. A number alone is no code, but another program's map.
    static const QRegularExpression code(R"(\A(?![-\d]+\z)[^\s,^"=*[:^print:]]{1,4}(\^[^\s,^"=*[:^print:]]{0,4})?\z)");
    return code.match(qstring(text)).hasMatch();
}

bool isKnownCode(std::string_view code)
{
    const auto [base, overlay] = layersOf(code);
    return base.known && overlay.known;
}

TileType typeOfCode(std::string_view code)
{
    const auto [base, overlay] = layersOf(code);
    const TerrainFamily& top = *overlay.family;
    const Passability passability =
        top.addsToBase ? std::max(top.passability, base.family->passability) : top.passability;
    const bool baseShows = top.name.empty() || (passability == Passability::Blocked && top.passability != passability);
    const TerrainFamily& look = baseShows ? *base.family : top;
    constexpr std::array terrains{Terrain::Generic, Terrain::Difficult, Terrain::Wall};
    const std::string id(code);
    return {id, std::string(look.name.empty() ? "Terrain" : look.name) + " (" + id + ')', std::string(look.color),
            terrains.at(static_cast<std::size_t>(passability))};
}

bool standsForCode(const TileType& type)
{
    if (!isTerrainCode(type.id))
        return false;
    if (type.id.find('^') != std::string::npos || type.name.ends_with('(' + type.id + ')'))
        return true;
    static const QRegularExpression usualCode(R"(\A[A-Z_][\w/|\\]{1,3}\z)");
    const bool isItsOwnName = type.name.empty() || sameIgnoringCase(type.name, type.id);
    return usualCode.match(qstring(type.id)).hasMatch() && !(type.id.size() > 2 && isItsOwnName);
}

std::string_view codeOf(Terrain terrain, const TileBehaviour& behaviour)
{
    if (behaviour.blocksWalking)
        return behaviour.blocksSight ? "Xu" : "Wo";
    if (behaviour.blocksSight)
        return "Gs^Fds";
    static const std::map<Terrain, std::string_view> codes{
        {Terrain::Trap, "Ss"}, {Terrain::Concealed, "Gg^Fp"}, {Terrain::Loot, "Gg^Vh"}, {Terrain::Nexus, "Ch"}};
    if (codes.contains(terrain))
        return codes.at(terrain);
    return behaviour.moveCost > 1 ? "Hh" : "Gg";
}

} // namespace hexwright::wesnoth
