"""What the people of each country and state are called. The tables are model-labelled."""


def _rows(text: str) -> list[tuple[list[str], list[str]]]:
    rows = (row.split(": ") for line in text.strip().splitlines() for row in line.strip().split("; "))
    return [(names.split(" = "), words.split(", ")) for names, words in rows]


# The adjective comes first, and is the nationality. A country's usual name precedes its others.
_COUNTRIES = _rows("""
    Afghanistan: Afghan; Albania: Albanian; Algeria: Algerian; Andorra: Andorran; Angola: Angolan
    Antigua and Barbuda: Antiguan; Argentina: Argentine, Argentinian; Armenia: Armenian; Australia: Australian
    Austria: Austrian; Azerbaijan: Azerbaijani; Bahamas: Bahamian; Bahrain: Bahraini; Bangladesh: Bangladeshi
    Barbados: Barbadian; Belarus: Belarusian; Belgium: Belgian; Belize: Belizean; Benin: Beninese
    Bhutan: Bhutanese; Bolivia: Bolivian; Bosnia and Herzegovina = Bosnia: Bosnian; Botswana: Botswanan
    Brazil: Brazilian; Brunei: Bruneian; Bulgaria: Bulgarian; Burkina Faso: Burkinabe; Burundi: Burundian
    Cambodia: Cambodian; Cameroon: Cameroonian; Canada: Canadian; Cape Verde = Cabo Verde: Cape Verdean
    Central African Republic: Central African; Chad: Chadian; Chile: Chilean; China: Chinese
    Colombia: Colombian; Comoros: Comorian; Costa Rica: Costa Rican; Croatia: Croatian, Croat; Cuba: Cuban
    Democratic Republic of the Congo = Zaire: Congolese; Republic of the Congo = Congo: Congolese
    Cyprus: Cypriot; Czech Republic = Czechia: Czech; Czechoslovakia: Czechoslovak, Czechoslovakian
    Denmark: Danish, Dane; Djibouti: Djiboutian; Dominica: Dominican; Dominican Republic: Dominican
    East Timor = Timor Leste: Timorese; Ecuador: Ecuadorian; Egypt: Egyptian; El Salvador: Salvadoran
    England: English, Englishman; Equatorial Guinea: Equatoguinean; Eritrea: Eritrean; Estonia: Estonian
    Eswatini = Swaziland: Swazi; Ethiopia: Ethiopian; Fiji: Fijian; Finland: Finnish, Finn
    France: French, Frenchman; Gabon: Gabonese; Gambia: Gambian; Georgia: Georgian; Germany: German
    Ghana: Ghanaian; Greece: Greek; Grenada: Grenadian; Guatemala: Guatemalan; Guinea: Guinean
    Guinea-Bissau: Bissau-Guinean; Guyana: Guyanese; Haiti: Haitian; Honduras: Honduran; Hungary: Hungarian
    Iceland: Icelandic, Icelander; India: Indian; Indonesia: Indonesian; Iran = Persia: Iranian, Persian
    Iraq: Iraqi; Ireland: Irish, Irishman; Israel: Israeli; Italy: Italian; Ivory Coast: Ivorian
    Jamaica: Jamaican; Japan: Japanese; Jordan: Jordanian; Kazakhstan: Kazakh, Kazakhstani; Kenya: Kenyan
    Kiribati: I-Kiribati; Korea: Korean; Kosovo: Kosovar; Kuwait: Kuwaiti; Kyrgyzstan: Kyrgyz
    Laos: Laotian, Lao; Latvia: Latvian; Lebanon: Lebanese; Lesotho: Basotho; Liberia: Liberian; Libya: Libyan
    Liechtenstein: Liechtensteiner; Lithuania: Lithuanian; Luxembourg: Luxembourgish, Luxembourger
    Madagascar: Malagasy; Malawi: Malawian; Malaysia: Malaysian; Maldives: Maldivian; Mali: Malian
    Malta: Maltese; Marshall Islands: Marshallese; Mauritania: Mauritanian; Mauritius: Mauritian
    Mexico: Mexican; Micronesia: Micronesian; Moldova: Moldovan; Monaco: Monegasque; Mongolia: Mongolian
    Montenegro: Montenegrin; Morocco: Moroccan; Mozambique: Mozambican; Myanmar = Burma: Burmese
    Namibia: Namibian; Nauru: Nauruan; Nepal: Nepalese, Nepali; Norway: Norwegian
    New Zealand: New Zealander; Nicaragua: Nicaraguan; Niger: Nigerien; Nigeria: Nigerian
    North Korea: North Korean; North Macedonia = Macedonia: Macedonian; Oman: Omani
    Pakistan: Pakistani; Palau: Palauan; Palestine = Palestinian Territory: Palestinian; Panama: Panamanian
    Papua New Guinea: Papua New Guinean; Paraguay: Paraguayan; Peru: Peruvian; Philippines: Filipino
    Poland: Polish, Pole; Portugal: Portuguese; Prussia: Prussian; Puerto Rico: Puerto Rican; Qatar: Qatari
    Romania: Romanian; Russia: Russian; Rwanda: Rwandan; Saint Kitts and Nevis: Kittitian
    Saint Lucia: Saint Lucian; Saint Vincent and the Grenadines: Vincentian; Samoa: Samoan
    San Marino: Sammarinese; Sao Tome and Principe: Santomean; Saudi Arabia: Saudi, Saudi Arabian
    Scotland: Scottish, Scot; Senegal: Senegalese; Serbia: Serbian, Serb; Seychelles: Seychellois
    Sierra Leone: Sierra Leonean; Singapore: Singaporean; Slovakia: Slovak; Slovenia: Slovenian, Slovene
    Solomon Islands: Solomon Islander; Somalia: Somali; South Africa: South African; South Korea: South Korean
    South Sudan: South Sudanese; Soviet Union = USSR: Soviet; Spain: Spanish, Spaniard
    Sri Lanka = Ceylon: Sri Lankan; Sudan: Sudanese; Suriname: Surinamese; Sweden: Swedish, Swede
    Switzerland: Swiss; Syria: Syrian; Taiwan: Taiwanese; Tajikistan: Tajik; Tanzania: Tanzanian
    Thailand = Siam: Thai; Togo: Togolese; Tonga: Tongan; Trinidad and Tobago: Trinidadian; Tunisia: Tunisian
    Turkey: Turkish, Turk; Turkmenistan: Turkmen; Tuvalu: Tuvaluan; Uganda: Ugandan; Ukraine: Ukrainian
    United Arab Emirates: Emirati; United Kingdom = Great Britain = Britain: British, Briton
    United States = America = USA: American; Uruguay: Uruguayan; Uzbekistan: Uzbek; Vanuatu: Ni-Vanuatu
    Venezuela: Venezuelan; Vietnam: Vietnamese; Wales: Welsh, Welshman; Yemen: Yemeni
    Yugoslavia: Yugoslav, Yugoslavian; Zambia: Zambian; Zimbabwe = Rhodesia: Zimbabwean
    Netherlands = The Netherlands = Holland: Dutch, Dutchman; Vatican City = Vatican: Vatican""")

_US_STATES = _rows("""
    Alabama: Alabamian; Alaska: Alaskan; Arizona: Arizonan; Arkansas: Arkansan; California: Californian
    Colorado: Coloradan; Connecticut: Connecticuter, Nutmegger; Delaware: Delawarean; Florida: Floridian
    Georgia: Georgian; Hawaii: Hawaiian; Idaho: Idahoan; Illinois: Illinoisan; Indiana: Hoosier, Indianan
    Iowa: Iowan; Kansas: Kansan; Kentucky: Kentuckian; Louisiana: Louisianan; Maine: Mainer
    Maryland: Marylander; Massachusetts: Bay Stater; Michigan: Michigander; Minnesota: Minnesotan
    Mississippi: Mississippian; Missouri: Missourian; Montana: Montanan; Nebraska: Nebraskan; Nevada: Nevadan
    New Hampshire: New Hampshirite; New Jersey: New Jerseyan; New Mexico: New Mexican; New York: New Yorker
    North Carolina: North Carolinian; North Dakota: North Dakotan; Ohio: Ohioan; Oklahoma: Oklahoman
    Oregon: Oregonian; Pennsylvania: Pennsylvanian; Rhode Island: Rhode Islander
    South Carolina: South Carolinian; South Dakota: South Dakotan; Tennessee: Tennessean; Texas: Texan
    Utah: Utahn, Utahan; Vermont: Vermonter; Virginia: Virginian; Washington: Washingtonian
    West Virginia: West Virginian; Wisconsin: Wisconsinite; Wyoming: Wyomingite""")

OF_COUNTRIES = {name: words for names, words in _COUNTRIES for name in names}
OF_US_STATES = {name: words for [name], words in _US_STATES}
USUAL_NAME = {name: names[0] for names, _ in _COUNTRIES for name in names}
