import { readAge } from "../../profile/ages.ts";
import { KINDS, type Kind } from "../kinds.ts";
import type { Test } from "../validators.ts";
import { fitsName, isKnownName } from "./names.ts";
import * as shapes from "./shapes.ts";

const startsWithAge = shapes.matches(/^\D{0,12}(?:1[01]\d|\d?\d)(?![\d:/])(?![-.]\d\d?[-.]\d)/);

/** How a kind is recognised. */
export interface Rule {
  kind: Kind;
  /** The label as a reason uses it. */
  plural: string;
  /** Headers that name this kind wherever they stand in a header. Words are run together, without accents. */
  headers: string;
  /** Headers that name it only alone or beside a word for a person, and in a table about people. */
  vague?: string;
  /** Whether a value agrees with such a header. */
  fits: Test;
  /** Vague headers for a part or a form that has a shape of its own, such as a house number. */
  part?: { headers: string; fits: Test };
  /** A stricter test, for a header in which such a word stands among unknown ones. Without it, that is no claim. */
  likely?: Test;
  /** What marks a column under any header: `share` of its values pass one of the tests. */
  proof?: { tests: Test[]; share: number; plural?: string; fewest?: number };
  /** Shops and airports have these too, so the table must involve people, or at least not be about things. */
  needs?: "people" | "no things";
  /** Two traits show that too, if one is people's own. Job adverts and countries share the others. */
  trait?: "own" | "shared";
  /** Its values are distinctive enough to bear out a short word that is glued to another. */
  distinctive?: true;
  /** Its header may end in `id`, as `passport_id` does. */
  takesId?: true;
  /** Under a vague header it needs six digits. */
  long?: true;
  /** Parts and parcels are numbered in its forms too. */
  likeCodes?: true;
  /** A column of yes and no may hold it. */
  yesOrNo?: true;
}

const { matches, isWholly } = shapes;
const isShort: Test = (value) => value.length <= 60;

/** In each entry the words run English, German, French, Spanish, Portuguese, Italian, Dutch. languages.ts has others. */
const RECOGNISED: { [kind in Kind]?: Omit<Rule, "kind"> } = {
  email: {
    plural: "email addresses",
    headers: `email emails mail emailaddress emailaddr mailaddress emailid emailadresse mailadresse courriel adressemail
      adresseemail adresseelectronique correo correoelectronico direcciondecorreo correioeletronico enderecodeemail
      postaelettronica indirizzoemail emailadres mailadres`,
    fits: shapes.fitsEmail,
    likely: shapes.fitsEmail,
    proof: { tests: [shapes.holdsEmail], share: 0.5 },
    distinctive: true,
  },
  ip: {
    plural: "IP addresses",
    headers: `ip ipv ipaddress ipaddr ipvaddress remoteaddr remoteaddress ipadresse adresseip direccionip enderecoip
      indirizzoip ipadres`,
    fits: matches(
      /\d\.\d+\.[\dx*]+\.|[\da-f]:[\da-f]*:[\da-f:]*[a-f:]|(?::[\da-f]+){5}|^::|^\d{8,10}(?:\.\d+)?$/i,
    ),
    proof: { tests: [shapes.holdsIp], share: 0.7 },
  },
  card: {
    plural: "card numbers",
    headers: `creditcard debitcard cardnumber cardno cardnum ccnumber ccnum ccno ccn creditcardnumber
      debitcardnumber cardnbr paymentcard kreditkarte kartennummer kreditkartennummer kknummer
      cartebancaire numerocb numcb cartedecredit numerodecarte numerocarte tarjetadecredito
      tarjetacredito numerodetarjeta numerotarjeta cartaodecredito cartaocredito numerodocartao
      numerocartao cartadicredito numerocarta kaartnummer creditcardnummer`,
    vague: "card cc pan karte carte cb tarjeta cartao carta",
    fits: (value) => value.length >= 8 && shapes.fitsNumber(value),
    part: { headers: "cvv cvc cardsecuritycode cryptogramme", fits: matches(/^\d{3,4}$/) },
    likely: matches(/^(?:[\d*xX•#][ -]?){14,19}$/),
    proof: {
      tests: [isWholly("card"), matches(/^(?:\d[ -]?){0,6}(?:[*xX•#][ -]?){6,12}\d{4}$/)],
      share: 0.6,
    },
    likeCodes: true,
  },
  bank: {
    plural: "account numbers",
    headers: `iban bban bankaccount bankacct bankac accountnumber accountno accountnum acctno acctnum
      acctnumber accnumber acnumber bankaccountnumber routingnumber abanumber sortcode bsb kontonummer
      kontonr bankkonto bankleitzahl blz bankverbindung rib numerodecompte numerocompte numcompte
      comptebancaire cuentabancaria numerodecuenta numerocuenta numcuenta nrocuenta cuentacorriente
      cbu clabe contabancaria numerodaconta numeroconta contacorrente nib contocorrente numeroconto
      rekeningnummer bankrekening bankrekeningnummer`,
    vague: "routing account acct acc aba bank sort kto konto compte cuenta ccc conta conto rekening",
    fits: (value) => value.length >= 5 && shapes.fitsNumber(value),
    likely: matches(/^(?:[A-Z]{2})?(?:\d[ .-]?){8,30}$/),
    proof: { tests: [isWholly("bank"), shapes.shapedLikeIban], share: 0.6, plural: "IBANs" },
    long: true,
  },
  "national-id": {
    plural: "national ID numbers",
    headers: `ssn socialsecurity socialsec socsec nationalid nationalnumber nationalregister idcardnumber
      identitynumber identificationnumber personalidnumber citizenid voterid nationalidentity
      nationalidentifier nationalinsurance nino ninumber nhsnumber nhsno healthcard
      afiliacion rvnummer
      rentenversicherungsnummer contribuinte niss numerofiscal numerodocumento tesserasanitaria taxid
      taxpayerid taxnumber itin passport passportid driverslicense driverslicence driverlicense
      driverlicence drivinglicence drivinglicense idcard identitycard governmentid aadhaar aadhar
      pannumber pancard pesel personnummer nric cnic steuerid steuernummer steueridentifikationsnummer
      sozialversicherungsnummer svnummer svnr ahv ausweisnummer personalausweis reisepass passnummer
      fuhrerschein securitesociale numsecu numss numeross nsecu numerosecu passeport permisdeconduire
      dni nif curp cedula pasaporte seguridadsocial documentoidentidad numeroidentificacion cuil nuss
      documentodeidentidad cpf cartaocidadao cnh passaporte codicefiscale codfiscale codfisc
      passaporto cartaidentita bsn burgerservicenummer sofinummer rijksregisternummer paspoort
      paspoortnummer rijbewijs`,
    vague: `sin tin nin ni document doc nhs drivers dl ein nir nss insee
      nie rut rfc ci identificacion documento rg identidade pis cns cf patente`,
    fits: shapes.fitsNumber,
    likely: matches(/^[A-Z]{0,3}(?:\d[ ./-]?){7,15}[A-Z]?$/),
    proof: {
      tests: [isWholly("national-id"), shapes.shapedLikeNationalId, ...shapes.PLAIN_ID_TESTS],
      share: 0.8,
    },
    takesId: true,
    long: true,
    likeCodes: true,
  },
  phone: {
    plural: "phone numbers",
    headers: `phone phones telephone tel fax telefax cellphone mobilephone mobilenumber mobileno cellnumber
      contactnumber contactno phonenumber phoneno msisdn whatsapp landline phno phnumber mobnumber
      cellno telnumber telefon telefonnummer telnr rufnummer handynummer mobilnummer mobiltelefon
      festnetz telecopie numtel telefono telefonos tfn telf tlf tfno movil celular telefone telefones
      fone telemovel cellulare telefoon telefoonnummer mobielnummer gsm`,
    vague: `mobile cell cel mob ph phn sms pager contact handy mobil portable fixe contacto contato recapito
      mobiel`,
    fits: shapes.fitsPhone,
    likely: shapes.groupedLikePhone,
    proof: { tests: [isWholly("phone")], share: 0.5 },
    distinctive: true,
    likeCodes: true,
  },
  "birth-date": {
    plural: "birth dates",
    headers: `dob birth birthdate birthday dateofbirth datebirth bday bdate birthdt brth dtbirth birthdte
      dateborn born geburtsdatum geburtstag gebdatum gebdat geboren naissance datedenaissance
      datenaissance naiss datenais ddn nacimiento fechadenacimiento fechanacimiento fechanac nac nacim
      cumpleanos nascimento datadenascimento datanascimento nasc nasci aniversario nascita
      datadinascita datanascita geboortedatum geboorte geb gebam nele neele natoil natail fnac fecnac
      fchnac dtnascimento datnaiss dtnaiss dtnasc datanasc`,
    fits: shapes.fitsBirthDate,
    likely: (value) => shapes.fitsBirthDate(value) && !/^\d{1,7}$/.test(value),
    part: {
      headers: "birthmonth monthofbirth dayofbirth",
      fits: matches(/^(?:\d\d?|\p{L}{3,9})$/u),
    },
    needs: "no things",
    distinctive: true,
  },
  credential: {
    plural: "usernames or passwords",
    headers: `username uname usrname userpass mailnickname screenname loginname loginid userlogin password
      passhash passwd pwd passphrase passcode credentials gamertag passwordhash pswd psw passw pword
      apikey accesstoken authtoken refreshtoken secretkey securityanswer samaccountname benutzername
      nutzername passwort kennwort anmeldename nomutilisateur nomdutilisateur motdepasse mdp
      nombredeusuario nombreusuario contrasena contrasenia nomedeusuario nomeusuario senha
      palavrapasse nomeutente gebruikersnaam wachtwoord inlognaam`,
    vague: `login logon nick pass pw alias handle twitter instagram skype github linkedin facebook secret
      token salt screen telegram discord pseudo identifiant clave`,
    fits: shapes.fitsSecret,
    part: { headers: "pin otp", fits: matches(/^\d{4,8}$/) },
    likely: shapes.isHandle,
    proof: {
      tests: [shapes.isPasswordHash, matches(/^@\w{3,30}$/)],
      share: 0.7,
      plural: "password hashes or handles",
    },
  },
  address: {
    plural: "street addresses",
    headers: `address addr adress addres addresses street streetaddress addressline streetname adresse adr
      anschrift strasse rue direccion direcc domicilio calle endereco logradouro morada rua indirizzo
      adres woonadres postadres straat straatnaam`,
    vague: "residence domicile add str voie via dir residenza",
    fits: shapes.fitsAddress,
    part: {
      headers: `housenumber streetnumber buildingnumber apartment apt suite hausnummer hausnr hnr numerorue numerovoie
        numeroexterior complemento civico huisnummer`,
      fits: matches(/^\D{0,12}\d.{0,12}$/),
    },
    likely: (value) => /\d/.test(value) && value.includes(" ") && shapes.fitsAddress(value),
    proof: { tests: [shapes.isStreetAddress], share: 0.4 },
    needs: "no things",
  },
  name: {
    plural: "people's names",
    headers: `firstname lastname surname forename forenames givenname givennames familyname middlename
      maidenname fname lname mname firstnames lastnames firstnm lastnm middleinitial cardholder
      nextofkin vorname nachname rufname zuname vname nname familienname geburtsname prenom prenoms
      nomdefamille nomdenaissance apellido apellidos nombrecompleto primernombre segundonombre
      sobrenome apelido nomecompleto primeironome ultimonome segundonome cognome nominativo voornaam
      voornamen vnaam anaam voorletters tussenvoegsel achternaam roepnaam meisjesnaam familienaam`,
    vague: `name names fullname nickname first last middle maiden given family initials nm nom nombre
      nombres ape paterno materno nome naam`,
    // Sample data and pseudonyms number their people: Parent 1, Customer#42.
    fits: (value) => fitsName(value.replace(/(?<=\p{L}{4})[ _#]\d+$/u, "")),
    likely: isKnownName,
    proof: { tests: [isKnownName], share: 0.5, fewest: 2 },
  },
  coordinates: {
    plural: "coordinates",
    headers: `latitude longitude lat lon lng latlng latlon latlong coordinates coords gps geolocation breitengrad langengrad
      koordinaten coordonnees latitud longitud coordenadas latitudine longitudine coordinate breedtegraad lengtegraad
      geopoint geotrace geoshape`,
    vague: "long geo",
    fits: (value) => shapes.fitsCoordinate(value) || shapes.isOutline(value),
    proof: { tests: [shapes.isPairOfDegrees, shapes.isOutline], share: 0.8 },
    needs: "people",
  },
  insurance: {
    plural: "insurance numbers",
    headers: `insuranceid insurancenumber insurancepolicy insurancememberid healthplanid healthplannumber
      healthinsurance healthplanbeneficiary beneficiarynumber medicareid medicarenumber medicaidid medicaidnumber
      versichertennummer versicherungsnummer krankenversicherungsnummer numeroassure polisnummer`,
    vague: `policy policyid insurance medicare medicaid mbi hicn planmemberid plannumber poliza apolice polizza
      police`,
    fits: shapes.fitsSerial,
    needs: "people",
    takesId: true,
  },
  licence: {
    plural: "licence or certificate numbers",
    headers: `licencenumber licensenumber licenceid licenseid certificatenumber certificateid certnumber
      permitnumber deanumber gmcnumber barnumber registrationnumber`,
    vague: "license licence certificate cert permit npi dea",
    fits: shapes.fitsSerial,
    needs: "people",
  },
  vehicle: {
    plural: "number plates or vehicle numbers",
    headers: `regplate numberplate licenseplate licenceplate platenumber registrationplate licenseplatenumber
      licenceplatenumber vehiclereg vehicleregistration vehicleplate vehiclenumber vehiclevin carreg carplate
      carregistration vehicleidentificationnumber chassisnumber vrm vrn kfzkennzeichen autokennzeichen nummernschild
      fahrgestellnummer immatriculation kenteken nummerplaat`,
    vague: "plate vin reg rego registration vehicle vehicleid car kennzeichen plaque matricula placa targa",
    fits: shapes.fitsVehicle,
    // The plates of Britain, and of France and Italy.
    proof: { tests: [matches(/^[A-Z]{2}(?:\d\d ?[A-Z]{3}|[ -]\d{3}[ -][A-Z]{2})$/)], share: 0.8, fewest: 2 },
    needs: "no things",
  },
  device: {
    plural: "device numbers",
    headers: `imei imsi iccid meid udid idfa gaid macaddress macaddr deviceid devicenumber deviceserial
      deviceidentifier deviceserialnumber advertisingid serialnumber seriennummer numerodeserie serienummer`,
    vague: "serial mac udi device implant assettag",
    fits: (value) => shapes.fitsSerial(value) || shapes.isMacAddress(value),
    proof: { tests: [shapes.isMacAddress], share: 0.8 },
    needs: "people",
    takesId: true,
  },
  url: {
    plural: "personal web addresses",
    headers: "profileurl profilelink personalwebsite personalsite personalurl personalpage",
    vague: "url website homepage web www blog portfolio profile webseite siteweb sitioweb",
    fits: matches(/^(?:https?:\/\/)?[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}(?:[/?]\S*)?$/i),
    proof: { tests: [shapes.isProfileLink], share: 0.6, plural: "links to people's profiles" },
    needs: "people",
  },
  photo: {
    plural: "photos or biometrics",
    headers: `headshot mugshot selfie profilephoto profilepicture profilepic profileimage faceimage faceid
      voiceprint irisscan retinascan biometric biometrics passfoto`,
    vague: "photo photopath photofile picture portrait avatar fingerprint signature foto",
    fits: matches(/\.(?:jpe?g|png|gif|bmp|webp|heic|tiff?|wav)\b|^(?:https?|data):|^(?=.*\d)\S{8,}$/i),
    needs: "people",
  },
  id: {
    plural: "people's IDs",
    headers: `mrn medicalrecord medicalrecordnumber medicalrecordid chartnumber hospitalnumber usubjid subjid
      matrikelnummer personalnummer matricule matricola personeelsnummer historiaclinica prontuario`,
    fits: matches(/^(?=.*\d).{1,64}$/),
  },
  postcode: {
    plural: "postcodes",
    headers: `zip zipcode postcode postalcode postal pincode eircode plz postleitzahl codepostal cpostal
      codigopostal cep codicepostale postnummer`,
    vague: "cp cap pc",
    fits: matches(/^(?=.*\d)[a-z\d .-]{2,10}$/i),
    proof: { tests: [matches(/^(?:[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]\d[A-Z] \d[A-Z]\d)$/)], share: 0.8 },
    needs: "people",
  },
  city: {
    plural: "cities",
    headers: `city cityname town hometown village suburb birthplace placeofbirth locality municipality stadt ort
      wohnort geburtsort ville commune lieudenaissance lieunaissance ciudad localidad municipio
      lugardenacimiento lugarnacimiento cidade localidade naturalidade citta comune luogodinascita
      luogonascita localita natoa stad plaats gemeente woonplaats geboorteplaats placeofresidence`,
    vague: "poblacion pob",
    fits: shapes.fitsWords,
    needs: "people",
  },
  county: {
    plural: "counties or districts",
    headers: `county countyname borough parish township neighborhood neighbourhood localauthority landkreis
      stadtteil arrondissement quartier barrio colonia bairro concelho freguesia quartiere wijk`,
    vague: "district kreis bezirk departement distrito",
    fits: shapes.fitsWords,
    part: {
      headers: "fips countyfips countycode tract censustract censusblock blockgroup precinct lsoa msoa",
      fits: matches(/^(?=.*\d).{3,20}$/),
    },
    needs: "people",
  },
  region: {
    plural: "states or regions",
    headers: "province stateprovince stateorprovince prefecture bundesland provincia provincie",
    vague: "state statename region regionname kanton canton estado prov uf regione",
    fits: (value) => shapes.fitsWords(value) && !shapes.isStatus(value),
    needs: "people",
  },
  age: {
    plural: "ages",
    headers: "age ages howold alter altersgruppe edad idade faixaetaria leeftijd",
    vague: "eta",
    // Days and months run higher.
    fits: (value) => startsWithAge(value) || (readAge(value)?.years ?? Infinity) < 120,
    needs: "people",
    trait: "own",
  },
  "birth-year": {
    plural: "birth years",
    headers: `birthyear yearofbirth yearbirth yearborn birthyr yob byear geburtsjahr jahrgang anneedenaissance
      anneenaissance anodenacimiento anonacimiento anodenascimento anonascimento annodinascita annonascita
      geboortejaar`,
    // Iran counts its years from 622, and Thailand from 543 BC.
    fits: matches(/^(?:(?:1[3489]|2[05])\d\d(?!\d|[-/.]\d\d?[-/.])|\d\d$)/),
    needs: "people",
    trait: "own",
  },
  "death-date": {
    plural: "dates of death",
    headers: `deathdate dateofdeath deathdt deathyear yearofdeath datedied deceaseddate dthdtc sterbedatum todesdatum
      datededeces datedeces fechadedefuncion fechadefuncion fechadefallecimiento datadeobito dataobito
      datadimorte overlijdensdatum`,
    vague: "dod died death deceased gestorben deces",
    fits: (value) => shapes.fitsBirthDate(value) || shapes.isYear(value),
    needs: "people",
    trait: "own",
  },
  gender: {
    plural: "genders",
    headers: "gender genderid sex pronouns geschlecht sexe sexo genero sesso geslacht",
    fits: (value) => isShort(value) && !/^(?:unisex|kids|mens|womens|[wo]*men's|neuter)$/i.test(value),
    proof: {
      tests: [
        matches(
          /^(?:male|female|m|f|man|woman|männlich|weiblich|homme|femme|masculino|femeni?no|feminino|vrouw)$/i,
        ),
      ],
      share: 0.9,
      fewest: 2,
    },
    needs: "people",
    trait: "own",
  },
  job: {
    plural: "jobs",
    headers: `job jobtitle jobrole occupation profession designation workclass employmenttype employmentstatus
      beruf
      berufsbezeichnung metier profesion ocupacion profissao ocupacao funcao professione mansione beroep functie`,
    vague: "title position role funktion poste fonction puesto cargo ruolo",
    fits: (value) => shapes.fitsWords(value) && !shapes.isCourtesyTitle(value),
    needs: "people",
    trait: "shared",
    takesId: true,
  },
  marital: {
    plural: "marital statuses",
    headers: `marital maritalstatus maritalstatusid civilstatus relationshipstatus evermarried familienstand
      zivilstand etatcivil situationfamiliale estadocivil statocivile burgerlijkestaat`,
    vague: "married marriage",
    fits: isShort,
    proof: {
      tests: [matches(/^(?:single|married|divorced|widow(?:ed|er)?|separated|never.married)$/i)],
      share: 0.9,
      fewest: 3,
    },
    needs: "people",
    trait: "own",
    yesOrNo: true,
  },
  education: {
    plural: "levels of education",
    headers: `education educ educationlevel educationalattainment highestdegree highestqualification schooling
      bildung bildungsabschluss schulabschluss ausbildung niveaudetudes educacion escolaridad niveleducativo
      escolaridade istruzione titolodistudio opleiding opleidingsniveau`,
    vague: "degree qualification edu diplome estudios",
    fits: isShort,
    needs: "people",
    trait: "shared",
  },
  ethnicity: {
    plural: "ethnic groups",
    headers: "ethnicity ethnic ethnicgroup hispanic latino ethnie ethnizitat etnia etniciteit",
    vague: "race racial caste tribe indigenous raza raca",
    fits: isShort,
    needs: "people",
    trait: "own",
    yesOrNo: true,
  },
  nationality: {
    plural: "nationalities",
    headers: `nationality citizenship nativecountry birthcountry countryofbirth countryofcitizenship homecountry
      nationalorigin staatsangehorigkeit nationalitat geburtsland nationalite paysdenaissance nacionalidad
      nacionalidade nazionalita cittadinanza nationaliteit geboorteland`,
    vague: "citizen",
    fits: isShort,
    needs: "people",
    trait: "shared",
    yesOrNo: true,
  },
  background: {
    plural: "details of people's background",
    headers: `religion religiousaffiliation konfession religiao religione bloodtype bloodgroup sexualorientation
      mothertongue nativelanguage firstlanguage veteranstatus`,
    vague: "veteran",
    fits: isShort,
    needs: "people",
    trait: "shared",
    yesOrNo: true,
  },
};

/** In the order in which they are tried. */
export const RULES = Object.entries(RECOGNISED).map(([kind, rule]) => ({ kind, ...rule }) as Rule);

export function ruleFor(kind: Kind): Rule {
  return RULES.filter((rule) => rule.kind === kind)[0];
}

export function isDirect({ kind }: Rule): boolean {
  return KINDS[kind].level === "direct";
}
