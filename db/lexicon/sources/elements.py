"""The chemical elements' symbols. WordNet lacks the newest, and has several for some."""

_IN_ATOMIC_ORDER = """
    H hydrogen, He helium, Li lithium, Be beryllium, B boron, C carbon, N nitrogen, O oxygen, F fluorine,
    Ne neon, Na sodium, Mg magnesium, Al aluminum aluminium, Si silicon, P phosphorus, S sulfur sulphur,
    Cl chlorine, Ar argon, K potassium, Ca calcium, Sc scandium, Ti titanium, V vanadium, Cr chromium,
    Mn manganese, Fe iron, Co cobalt, Ni nickel, Cu copper, Zn zinc, Ga gallium, Ge germanium, As arsenic,
    Se selenium, Br bromine, Kr krypton, Rb rubidium, Sr strontium, Y yttrium, Zr zirconium, Nb niobium,
    Mo molybdenum, Tc technetium, Ru ruthenium, Rh rhodium, Pd palladium, Ag silver, Cd cadmium, In indium,
    Sn tin, Sb antimony, Te tellurium, I iodine, Xe xenon, Cs cesium caesium, Ba barium, La lanthanum,
    Ce cerium, Pr praseodymium, Nd neodymium, Pm promethium, Sm samarium, Eu europium, Gd gadolinium,
    Tb terbium, Dy dysprosium, Ho holmium, Er erbium, Tm thulium, Yb ytterbium, Lu lutetium, Hf hafnium,
    Ta tantalum, W tungsten, Re rhenium, Os osmium, Ir iridium, Pt platinum, Au gold, Hg mercury, Tl thallium,
    Pb lead, Bi bismuth, Po polonium, At astatine, Rn radon, Fr francium, Ra radium, Ac actinium, Th thorium,
    Pa protactinium, U uranium, Np neptunium, Pu plutonium, Am americium, Cm curium, Bk berkelium,
    Cf californium, Es einsteinium, Fm fermium, Md mendelevium, No nobelium, Lr lawrencium, Rf rutherfordium,
    Db dubnium, Sg seaborgium, Bh bohrium, Hs hassium, Mt meitnerium, Ds darmstadtium, Rg roentgenium,
    Cn copernicium, Nh nihonium, Fl flerovium, Mc moscovium, Lv livermorium, Ts tennessine, Og oganesson
"""

# Each symbol, with the spellings of its element.
ELEMENTS = {symbol: names for symbol, *names in map(str.split, _IN_ATOMIC_ORDER.split(","))}
