import type { Mark } from "../marks.ts";
import type { Test } from "../validators.ts";
import { fitsName, isKnownName } from "./names.ts";
import * as shapes from "./shapes.ts";

export interface Kind {
  kind: string;
  level: Mark["level"];
  label: string;
  /** Headers that name this kind wherever they stand in a header. Words are run together, without accents. */
  headers: string;
  /** Headers that name it only alone or beside a word for a person, and in a table about people. */
  vague?: string;
  /** Whether a value agrees with such a header. */
  fits: Test;
  /** A stricter test, for a header in which such a word stands among unknown ones. Without it, that is no claim. */
  likely?: Test;
  /** What marks a column under any header: `share` of its values pass one of the tests. */
  proof?: { tests: Test[]; share: number; plural: string; fewest?: number };
  /** Shops and airports have these too, so the table must involve people, or at least not be about things. */
  needs?: "people" | "no things";
  /** A column of this kind shows that the table is about people. */
  showsPeople?: boolean;
}

const { matches, isWholly } = shapes;
const isShort: Test = (value) => value.length <= 60;

/** In each entry the words run English, German, French, Spanish, Portuguese, Italian, Dutch. */
export const KINDS: Kind[] = [
  {
    kind: "email",
    level: "direct",
    label: "email address",
    headers: `email emails mail emailaddress emailaddr mailaddress emailid emailadresse mailadresse courriel adressemail
      adresseemail adresseelectronique correo correoelectronico direcciondecorreo correioeletronico enderecodeemail
      postaelettronica indirizzoemail emailadres mailadres`,
    fits: shapes.fitsEmail,
    likely: shapes.fitsEmail,
    proof: { tests: [shapes.holdsEmail], share: 0.5, plural: "email addresses" },
    showsPeople: true,
  },
  {
    kind: "ip",
    level: "direct",
    label: "IP address",
    headers: `ip ipv ipaddress ipaddr ipvaddress remoteaddr remoteaddress ipadresse adresseip direccionip enderecoip
      indirizzoip ipadres`,
    fits: matches(/\d\.\d+\.[\dx*]+\.|[\da-f]:[\da-f]*:[\da-f:]*[a-f:]|(?::[\da-f]+){5}|^::|^\d{8,10}$/i),
    proof: { tests: [shapes.holdsIp], share: 0.7, plural: "IP addresses" },
  },
  {
    kind: "card",
    level: "direct",
    label: "card number",
    headers: `creditcard debitcard cardnumber cardno cardnum ccnumber ccnum ccno ccn paymentcard kreditkarte kartennummer
      kreditkartennummer cartebancaire cartedecredit numerodecarte numerocarte tarjetadecredito tarjetacredito
      numerodetarjeta numerotarjeta cartaodecredito cartaocredito numerodocartao numerocartao cartadicredito numerocarta
      kaartnummer creditcardnummer`,
    vague: "card cc pan karte carte tarjeta cartao carta",
    fits: (value) => value.length >= 8 && shapes.fitsNumber(value),
    likely: matches(/^(?:[\d*xX•#][ -]?){14,19}$/),
    proof: {
      tests: [isWholly("card"), matches(/^(?:\d[ -]?){0,6}(?:[*xX•#][ -]?){6,12}\d{4}$/)],
      share: 0.6,
      plural: "card numbers",
    },
  },
  {
    kind: "bank",
    level: "direct",
    label: "bank account",
    headers: `iban bban bankaccount bankacct bankac accountnumber accountno accountnum acctno acctnum acctnumber sortcode
      routingnumber bsb kontonummer kontonr bankkonto bankleitzahl blz bankverbindung rib numerodecompte comptebancaire
      cuentabancaria numerodecuenta numerocuenta clabe contabancaria numerodaconta contacorrente nib contocorrente
      numeroconto rekeningnummer bankrekening bankrekeningnummer`,
    vague: "routing account acct bank sort konto compte cuenta conta conto rekening",
    fits: (value) => value.length >= 5 && shapes.fitsNumber(value),
    likely: matches(/^(?:[A-Z]{2})?(?:\d[ .-]?){8,30}$/),
    proof: { tests: [isWholly("bank"), shapes.shapedLikeIban], share: 0.6, plural: "IBANs" },
  },
  {
    kind: "national-id",
    level: "direct",
    label: "national ID",
    headers: `ssn socialsecurity socialsec socsec nationalid nationalidentity nationalidentifier nationalinsurance nino ninumber
      nhsnumber nhsno medicareid medicarenumber medicaidid medicaidnumber healthcard insurancenumber versichertennummer
      afiliacion rvnummer rentenversicherungsnummer contribuinte niss numerofiscal numerodocumento tesserasanitaria taxid taxpayerid taxnumber itin passport passportid driverslicense driverslicence driverlicense driverlicence
      drivinglicence drivinglicense idcard identitycard governmentid aadhaar aadhar pesel personnummer nric steuerid
      steuernummer steueridentifikationsnummer sozialversicherungsnummer svnummer svnr ahv ausweisnummer personalausweis
      reisepass passnummer fuhrerschein securitesociale numsecu numerosecu passeport permisdeconduire dni nif curp cedula
      pasaporte seguridadsocial documentodeidentidad cpf cnh passaporte codicefiscale codfiscale passaporto cartaidentita
      bsn burgerservicenummer sofinummer rijksregisternummer paspoort paspoortnummer rijbewijs`,
    vague:
      "sin tin nin ni document doc nhs drivers license licence dl nir nss insee nie rut rfc documento rg cf patente",
    fits: shapes.fitsNumber,
    likely: matches(/^[A-Z]{0,3}(?:\d[ ./-]?){7,15}[A-Z]?$/),
    proof: {
      tests: [isWholly("national-id"), shapes.shapedLikeFiscalCode, ...shapes.PLAIN_ID_TESTS],
      share: 0.8,
      plural: "national ID numbers",
    },
    showsPeople: true,
  },
  {
    kind: "phone",
    level: "direct",
    label: "phone number",
    headers: `phone phones telephone tel fax telefax cellphone mobilephone mobilenumber mobileno cellnumber contactnumber
      contactno phonenumber phoneno msisdn whatsapp landline telefon telefonnummer telnr rufnummer handynummer
      mobilnummer mobiltelefon festnetz telecopie telefono telf tlf tfno movil celular telefone fone telemovel cellulare
      telefoon telefoonnummer mobielnummer gsm`,
    vague: "mobile cell cel mob ph contact handy mobil portable fixe contacto contato recapito mobiel",
    fits: shapes.fitsPhone,
    likely: shapes.groupedLikePhone,
    proof: { tests: [isWholly("phone")], share: 0.5, plural: "phone numbers" },
  },
  {
    kind: "birth-date",
    level: "direct",
    label: "birth date",
    headers: `dob birth birthdate birthday dateofbirth datebirth bday bdate born geburtsdatum geburtstag gebdatum gebdat geboren
      naissance datedenaissance datenaissance ddn nacimiento fechadenacimiento fechanacimiento fechanac cumpleanos
      nascimento datadenascimento datanascimento nasc aniversario nascita datadinascita datanascita geboortedatum
      geb gebam nele neele natoil natail fnac fecnac fchnac dtnascimento datnaiss dtnaiss dtnasc datanasc`,
    fits: shapes.fitsBirthDate,
    likely: shapes.fitsBirthDate,
    showsPeople: true,
  },
  {
    kind: "credential",
    level: "direct",
    label: "username or password",
    headers: `username mailnickname screenname loginname loginid userlogin password passhash passwd pwd passphrase passcode apikey accesstoken
      authtoken refreshtoken secretkey securityanswer samaccountname benutzername nutzername passwort kennwort nomutilisateur
      nomdutilisateur motdepasse mdp nombredeusuario nombreusuario contrasena nomedeusuario nomeusuario senha palavrapasse
      nomeutente gebruikersnaam wachtwoord`,
    vague:
      "login logon nick pass pw alias handle twitter instagram skype github linkedin facebook secret token pin pseudo identifiant clave",
    fits: shapes.fitsSecret,
    proof: {
      tests: [shapes.isPasswordHash, matches(/^@\w{3,30}$/)],
      share: 0.7,
      plural: "password hashes or handles",
    },
    showsPeople: true,
  },
  {
    kind: "address",
    level: "direct",
    label: "street address",
    headers: `address addr street streetaddress addressline streetname adresse anschrift strasse rue direccion domicilio
      calle endereco logradouro morada rua indirizzo adres straat straatnaam`,
    vague: "residence str voie via residenza",
    fits: shapes.fitsAddress,
    likely: (value) => /\d/.test(value) && value.includes(" ") && shapes.fitsAddress(value),
    proof: { tests: [shapes.isStreetAddress], share: 0.4, plural: "street addresses" },
    needs: "no things",
  },
  {
    kind: "name",
    level: "direct",
    label: "name",
    headers: `firstname lastname surname forename forenames givenname givennames familyname middlename maidenname fname lname
      mname cardholder nextofkin vorname nachname rufname zuname familienname geburtsname prenom prenoms nomdefamille
      nomdenaissance apellido apellidos nombrecompleto primernombre sobrenome apelido nomecompleto primeironome cognome
      nominativo voornaam voornamen achternaam roepnaam meisjesnaam familienaam`,
    vague: "name names fullname nickname first last middle maiden given family nom nombre nombres nome naam",
    fits: fitsName,
    likely: isKnownName,
    proof: { tests: [isKnownName], share: 0.5, plural: "people's names", fewest: 3 },
    showsPeople: true,
  },
  {
    kind: "coordinates",
    level: "direct",
    label: "coordinates",
    headers: `latitude longitude lat lon lng latlng latlon latlong coordinates coords gps geolocation breitengrad langengrad
      koordinaten coordonnees latitud longitud coordenadas latitudine longitudine coordinate breedtegraad lengtegraad`,
    vague: "long location geo",
    fits: shapes.fitsCoordinate,
    needs: "people",
  },
  {
    kind: "id",
    level: "indirect",
    label: "person's ID",
    headers: "mrn medicalrecordnumber matrikelnummer personalnummer matricule matricola personeelsnummer",
    vague: "id uuid guid uid identifier",
    fits: matches(/^\S{1,64}$/),
  },
  {
    kind: "postcode",
    level: "indirect",
    label: "postcode",
    headers:
      "zip zipcode postcode postalcode postal eircode plz postleitzahl codepostal codigopostal cep codicepostale",
    vague: "cp cap",
    fits: matches(/^(?=.*\d)[a-z\d .-]{3,10}$/i),
    needs: "people",
  },
  {
    kind: "city",
    level: "indirect",
    label: "city",
    headers: `city cityname town hometown suburb birthplace placeofbirth stadt ort wohnort geburtsort ville commune
      lieudenaissance ciudad localidad municipio lugardenacimiento cidade localidade naturalidade citta comune
      luogodinascita stad plaats woonplaats geboorteplaats`,
    vague: "poblacion",
    fits: shapes.fitsWords,
    needs: "people",
  },
  {
    kind: "region",
    level: "indirect",
    label: "region",
    headers: "county province bundesland landkreis provincia bairro provincie",
    vague: "state region district kanton departement estado uf regione",
    fits: shapes.fitsWords,
    needs: "people",
  },
  {
    kind: "age",
    level: "indirect",
    label: "age",
    headers: `age birthyear yearofbirth yearbirth yob howold alter geburtsjahr anneedenaissance edad anodenacimiento idade
      anodenascimento eta annodinascita leeftijd geboortejaar`,
    fits: matches(/^\D{0,12}(?:1?\d?\d|19\d\d|20\d\d)(?![\d:/])(?!-\d\d-)/),
    needs: "people",
  },
  {
    kind: "gender",
    level: "indirect",
    label: "gender",
    headers: "gender genderid sex geschlecht sexe sexo genero sesso geslacht",
    fits: isShort,
    proof: {
      tests: [
        matches(
          /^(?:male|female|m|f|man|woman|männlich|weiblich|homme|femme|masculino|femeni?no|feminino|vrouw)$/i,
        ),
      ],
      share: 0.9,
      plural: "genders",
      fewest: 2,
    },
    needs: "people",
  },
  {
    kind: "job",
    level: "indirect",
    label: "job title",
    headers: `job jobtitle jobrole occupation profession designation beruf berufsbezeichnung metier profesion ocupacion
      profissao ocupacao professione mansione beroep functie`,
    vague: "title position role funktion poste fonction puesto cargo ruolo",
    fits: shapes.fitsWords,
    needs: "people",
  },
  {
    kind: "background",
    level: "indirect",
    label: "personal background",
    headers: `ethnicity ethnic nationality citizenship religion marital maritalstatus maritalstatusid hispanic deathdate dateofdeath staatsangehorigkeit familienstand
      nationalite etatcivil nacionalidad estadocivil etnia nacionalidade nazionalita statocivile nationaliteit
      burgerlijkestaat`,
    vague: "race citizen married raza raca",
    fits: isShort,
    needs: "people",
  },
];
