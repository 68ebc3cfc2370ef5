// The words with which a header names what an acquaintance knows. Lower case, without accents, and run together.
// A bar shows how far a word may be cut short: `occ|upation` is also `occ`, `occup` and so on.
import type { Kind } from "../../kinds.ts";

export interface Topic {
  /** These name it beside words that are not known. The headers of the kind's rule do so too. */
  sure?: string;
  /** These name it only beside qualifiers, and only where a row describes its person. */
  vague?: string;
  /** Vague words over which figures are more often scores or amounts than codes. */
  worded?: string;
}

export const TOPICS: { [kind in Kind]?: Topic } = {
  gender: { sure: "gend|er", worded: "gen" },
  age: { sure: "aged", vague: "generation" },
  "birth-year": { sure: "birthcohort" },
  ethnicity: {
    sure: "eth|nicity race racial ancestry hisp|anic aboriginal indig|enous minority skincolor skincolour",
    vague: "heritage tribe caste",
  },
  nationality: {
    sure: `nationali|ty citiz|enship immig|rant immigration migrant migration nativity foreignborn visa
      workpermit`,
    vague: "origin native foreign foreigner born",
  },
  background: {
    sure: `relig|ion denom|ination veteran haircolor haircolour eyecolor eyecolour handed|ness socialclass sexorient|ation
      muttersprache languematernelle lenguamaterna`,
    vague: "faith hair military",
    worded: "lang|uage eyes disability sprache langue idioma lingua taal",
  },
  marital: {
    sure: "marit|al marr|ied marriage marst|atus mstat|us cohab|iting cohabitation civilstatus partnered",
    vague: "mar spouse partner relationship",
  },
  education: {
    sure: `edu|cation educational schooling schoolyears yearsofschool yearsinschool yearsschool qualif|ication
      attainment almamater fieldofstudy studyfield studiengang studienfach`,
    vague: `ed deg|ree qual diploma maj|or minor disci|pline subjectarea specialty speciality
      specialization specialisation concentration studies abschluss fach formation carrera`,
    worded: "field literacy",
  },
  job: {
    sure: "job occ|upation occupational profes|sion vocation jobfamily worktype typeofwork isco",
    vague: "role position",
    worded: "pos func|tion trade career work soc",
  },
  employer: {
    sure: "employer legalentity workplace placeofwork arbeitgeber employeur empleador empregador datoredilavoro werkgever",
    vague: `company firm org|anization organisation business agency inst|itution affil|iation firma unternehmen
      entreprise societe empresa azienda bedrijf organisatie`,
  },
  unit: {
    sure: `dept depar|tment dpt division businessunit bargainingunit orgunit costcenter costcentre costctr directorate faculty team squad
      sch|ool classroom homeroom tutorgroup university sector industry abteilung kostenstelle fachbereich fakultat
      schule schulklasse branche ecole equipe secteur filiere departamento escuela colegio facultad equipo escola
      turma setor reparto dipartimento scuola settore afdeling`,
    worded: "dep form lab service",
    vague: `div bu unit sect|ion class house college univ uni prog|ramme course track stream cohort crew
      shift ward club dorm|itory regiment battalion platoon ministry bureau indus ind curriculum klasse bereich classe departement clase curso programa corso klas`,
  },
  rank: {
    sure: `paygrade payband payscale salarygrade salaryband salaryscale joblevel jobgrade careerlevel careerstage gradelevel
      yeargroup yearlevel schoolyear studyyear yearofstudy yearinschool classyear socialgrade dienstgrad entgeltgruppe
      besoldungsgruppe tarifgruppe jahrgangsstufe echelon directreports peoplemanager managepeople managestaff
      managementlevel fuhrungskraft`,
    worded: "step standing",
    vague: "rank grade level band semester rang stufe niveau nivel grado livello",
  },
  status: {
    sure: `employm|ent empstat|us workstat|us workingstatus workforce labourforce laborforce contracttype
      typeofcontract employeetype employeestatus workertype studentstatus enrollmentstatus enrolmentstatus
      economicactivity fulltime parttime beschaftigung anstellung vertragsart erwerbsstatus typedecontrat
      tipodecontrato situacionlaboral dienstverband`,
    vague: "empl|oy emp fte contract lfp contrat contrato contratto",
  },
  tenure: {
    sure: `tenure seniority lengthofservice servicelength daysemployed daysofservice tenuredays timeinrole timeinjob timeingrade dienstjahre
      zugehorigkeit berufserfahrung anciennete antiguedad antiguidade anzianita`,
    vague: "exp|erience yos yoe erfahrung experiencia esperienza ervaring",
  },
  family: {
    sure: `children kids kid sibs sib|lings sibling dependents dependants ndep numdep offspring pregnancies famsize familysize householdsize
      hhsize hsize familymembers householdmembers birthorder livingarrangement livingsituation liveswith
      livingwith housing homeown|ership homeowner ownhome ownrent kinder geschwister haushaltsgrosse enfants hijos
      filhos figli kinderen`,
    vague: `child chil brothers sisters sons daughters parity gravidity preg fam|ily household hh hhold adults
      dwelling accommodation haushalt foyer hogar`,
  },
  height: {
    sure: "height stature korpergrosse estatura altezza",
    vague: "ht hgt heigh tall grosse taille altura talla lengte",
  },
  region: {
    sure: "country ctry continent province territory",
    vague: "reg|ion state nation land pays pais paese nazione",
  },
  county: { sure: "cnty", vague: "dist|rict constituency" },
  city: { sure: "city town" },
  site: {
    sure: `campus worksite worklocation resid|ence urbanicity rurality standort niederlassung arbeitsort wohnsitz
      lieudetravail residencia vestiging standplaats`,
    worded: "base area place remote",
    vague: `loc|ation site office branch building floor center centre ctr clinic hosp|ital facility plant store
      depot station zone community locale metro msa smsa live lives living based filiale agence
      lieu sede oficina sucursal ubicacion filial ufficio locatie kantoor`,
  },
};

/** Whose trait it is, where not the person's own. */
export const RELATIVES = `moth|er mom mum ma mat|ernal fath|er dad pa pat|ernal par|ent parental spouse sp husb|and hus wife
  partner head child youngest oldest eldest baby mutter vater mere pere madre padre`;

/** Spans of time. With `WORK`, or in years with anything, they give a length of service. */
export const YEARS = "years yrs jahre annees anos anni jaren";
export const SPANS = "year yr jahr annee months mos mths time length duration long";
export const WORK = `service serv svc emp empl employed employment worked working company org organization firm current curr since
  practice teaching promotion married hire hired joined`;

/** With a year, these make it one that others remember. */
export const MILESTONES = `hire hired join joined joining start started entry enrol|lment enrolled grad|uation graduated
  admission arrival arrived phd degree retirement retired married marriage promotion left since class eintritt eintritts embauche ingreso admissao`;

export const DATES = "date dt dte dat dtc dttm datum fecha data";

/** With these, figures count a topic and are not its codes. */
export const TOTALS = "tot|al count cnt sum";

/** These leave a topic as it is. */
export const QUALIFIERS = `a an the of in at on is are was has have had do does you your my our what which where how many
  much please select choose indicate best describes following currently with and or for from to n nb nbr num number no
  id cd fip fips code name nm title desc label typ|e kind cat|egory group grp gr gp band bracket range class level lvl
  lev stat|us size flag fl ind dummy bin rec|ode recoded new old young prev|ious prior former orig|inal cur|rent curr
  present first last main primary secondary highest high max completed attained home work own self reported base|line
  bl resp|ondent hr academic study sub under over lt gt ge le cm m in inch inches ft feet spoken identity background
  non not more any ever never us uk usual`;
