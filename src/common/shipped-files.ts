/** Files beside the site's page. The single file holds each in a template with its name as id. */
export const LICENCES_FILE = 'licences.txt';
export const SOURCE_FILE = 'retro-cabinet-source.zip';
