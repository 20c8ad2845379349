# The scenarios that are built into the programs, the one to show a newcomer first.
# A map without a name of its own is named by its file; FILE=ALIAS gives it another.
set(sample_scenarios
    duel.json
    last-light.json
    breeder-hunt.json
    crossroads.json
    m0.txt=M0.txt
)

# The files of boards/, in the order of the catalogue.
set(catalogue_boards
    relay bridge nexus overload grid
    scout widefront crossfire longmarch
    stack reserve cascade staircase
    barrage
    citadel frontline imperium imperium-battle gladius)
